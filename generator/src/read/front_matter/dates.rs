//! A page's date, as TOML, YAML and other generators write it.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};

pub type Date = DateTime<FixedOffset>;

/// A date with no time is at noon, so that it is the same day nearly everywhere. No zone means UTC.
pub fn parse(text: &str) -> Result<Date, String> {
    let plain = text.replacen(['T', 't'], " ", 1);
    let with_time = |time: &str| {
        let zoned = DateTime::parse_from_str(&plain, &format!("%F {time} %#z")).ok();
        let local = || NaiveDateTime::parse_from_str(&plain, &format!("%F {time}")).ok();
        zoned.or_else(|| Some(local()?.and_utc().fixed_offset()))
    };
    let noon = || {
        let forms = ["%F", "%d %B %Y", "%B %d, %Y"];
        let day = forms.into_iter().find_map(|form| NaiveDate::parse_from_str(text, form).ok())?;
        Some(day.and_time(NaiveTime::from_hms_opt(12, 0, 0)?).and_utc().fixed_offset())
    };
    let date = noon().or_else(|| ["%T%.f", "%R"].into_iter().find_map(with_time));
    let date = date.or_else(|| DateTime::parse_from_rfc2822(text).ok());
    date.filter(|date| (1000..=9999).contains(&date.year())).ok_or_else(|| {
        format!("must be a day like 2027-01-31, or one with a time, not \"{text:.40}\"")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_read_as_tools_write_them_and_never_guessed() {
        for (text, read) in [
            ("2027-01-31", Some("2027-01-31T12:00:00+00:00")),
            ("2027-1-5", Some("2027-01-05T12:00:00+00:00")),
            ("2027-01-31 18:30", Some("2027-01-31T18:30:00+00:00")),
            ("2027-01-31T18:30:05Z", Some("2027-01-31T18:30:05+00:00")),
            ("2027-01-31T00:30:05.5+02:00", Some("2027-01-31T00:30:05.500+02:00")),
            ("2027-01-31 18:30:05 -0500", Some("2027-01-31T18:30:05-05:00")),
            ("31 Jan 2027", Some("2027-01-31T12:00:00+00:00")),
            ("January 31, 2027", Some("2027-01-31T12:00:00+00:00")),
            ("Sun, 31 Jan 2027 18:30:05 +0200", Some("2027-01-31T18:30:05+02:00")),
            ("2027-02-30", None),
            ("01-02-03", None),
            ("1/2/2027", None),
        ] {
            assert_eq!(
                super::parse(text).ok().map(|date| date.to_rfc3339()).as_deref(),
                read,
                "{text}"
            );
        }
    }
}
