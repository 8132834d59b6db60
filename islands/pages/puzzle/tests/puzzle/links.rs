use puzzle::model::Pack;
use rules::{Pairs, ReadError, date_of, day_number};

const TODAY: &str = "2027-03-01";

#[test]
fn a_link_that_names_no_puzzle_is_refused_by_its_key() {
    let pack = Pack::of("othello").unwrap();
    let read = |link| pack.read(&Pairs::parse(link).unwrap(), TODAY);
    for link in ["n=0", "n=-1", "n=", "n=1.5", "n=99999", "n=99999999999999999999"] {
        assert_eq!(read(link), Err(ReadError::key("n")), "{link}");
    }
    for link in ["daily=2027-02-29", "daily=tomorrow", "daily=", "daily=1969-12-31"] {
        assert_eq!(read(link), Err(ReadError::key("daily")), "{link}");
    }
    assert_eq!(read("colour=red"), Ok(None));
    assert_eq!(read("daily=today").unwrap().unwrap().link().text(), "daily=2027-03-01");
}

#[test]
fn the_arrows_step_by_number_or_by_day_and_stop_at_the_ends() {
    let pack = Pack::of("gomoku").unwrap();
    let beside = |task: Option<_>| {
        [-1, 1].map(|step| pack.beside(task.as_ref()?, step, TODAY).map(|it| it.link().text()))
    };
    let link = |text: &str| Some(text.to_owned());
    assert_eq!(beside(pack.numbered(1)), [None, link("n=2")]);
    assert_eq!(beside(pack.numbered(pack.count()))[1], None);
    assert_eq!(beside(pack.daily(TODAY)), [link("daily=2027-02-28"), None]);
    assert_eq!(beside(pack.daily("1970-01-01")), [None, link("daily=1970-01-02")]);
}

#[test]
fn a_week_goes_from_easy_to_very_hard() {
    let (pack, monday) = (Pack::of("othello").unwrap(), day_number(TODAY).unwrap());
    let week = (0..7).map(|day| pack.daily(&date_of(monday + day)).unwrap().difficulty());
    assert_eq!(week.collect::<Vec<_>>(), [1, 1, 2, 2, 3, 3, 4]);
    assert_eq!([30, 31].map(|number| pack.numbered(number).unwrap().difficulty()), [0, 1]);
}

#[test]
fn a_day_number_leads_back_to_its_date() {
    for day in (0..2_932_897).step_by(997).chain(20_000..21_500) {
        assert_eq!(day_number(&date_of(day)), Some(day));
    }
}
