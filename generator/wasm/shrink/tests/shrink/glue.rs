//! What is left of the glue.

use crate::sample::{PLAIN, Sample};
use shrink::{Names, Shrunk};

const IMPORTING: Sample = Sample {
    fields: r#"(import "./sample_bg.js" "__wbg_log_1a" (func $log))
        (import "./sample_bg.js" "__wbg_log_1a2b" (func $unused))
        (func (export "__wbindgen_start") (result i32) call $log i32.const 4096)"#,
    imports: "__wbg_log_1a: function() { const ret = note(1, 2); return ret; },
        __wbg_log_1a2b: function() { describe('}'); },",
    script: "function note(a, b) { wasm.__wbindgen_start(); }
        function describe(value) { return describe(value) + quote(value); }
        function quote(value) { return `{${value}`; }",
    ..PLAIN
};

#[track_caller]
fn check(script: &'static str, expected: &str) {
    let glue = Sample { script, ..PLAIN }.shrink(Names::Drop).unwrap().glue;
    assert!(glue.contains(expected), "no {expected:?} in {glue}");
}

#[test]
fn unused_imports_and_functions_go_and_both_files_get_the_same_short_names() {
    let shrunk = IMPORTING.shrink(Names::Drop).unwrap();
    let module = walrus::Module::from_buffer(&shrunk.wasm).unwrap();
    let imports: Vec<_> = module.imports.iter().map(|import| &import.name).collect();
    let ([log], start) = (&imports[..], &module.exports.iter().next().unwrap().name) else {
        panic!("the imports are {imports:?}");
    };
    assert!(log.len() == 2 && start.len() == 2, "{log}, {start}");
    let expected = format!(
        "let wasm_bindgen=(function(exports){{function __wbg_get_imports(){{\
         const import0={{__proto__:null,{log}(){{return note(1,2);}},}};return{{'./sample_bg.js':import0}};}}\n\
         function note(a,b){{wasm.{start}();}}\n\
         function initSync(module){{new WebAssembly.Instance(module,__wbg_get_imports());}}\n\
         return Object.assign({{}},{{initSync}},exports);}})({{__proto__:null}});\n"
    );
    assert_eq!(shrunk.glue, expected);
}

#[test]
fn literals_are_left_alone() {
    for script in [
        r#"f("a = b, c: function(d) { // e");"#,
        r"f('it\'s isLikeNone, /* not */ a comment\\');",
        "f(`one, two\n    // three = {\n\n  four`);",
        r"f(/[/'{] = \/, /g);",
        "if(a)/ ' /.test(b);",
        "f('const ret = x; return ret; }');",
    ] {
        check(script, script);
    }
}

#[test]
fn code_inside_a_template_is_code() {
    check(
        "function half(n) { return n / 2 / 1; } f(`a, ${ half({ b: `, ${ c }` }) } = d`);",
        "function half(n){return n / 2 / 1;}f(`a, ${ half({b:`, ${ c }`})} = d`);",
    );
}

#[test]
fn gaps_with_a_meaning_stay() {
    check("a = b + +c - -d; // note", "a=b+ +c- -d;");
    check("a = 1 .toString(); b = typeof /* note */ c;", "a=1 .toString();b=typeof c;");
    check("a = b\n++c\nreturn /*\n*/ d", "a=b\n++c\nreturn\nd");
    check("{ const ret = a, b = c; return ret; }", "{const ret=a,b=c;return ret;}");
}

#[test]
fn a_name_that_a_string_has_is_not_shortened() {
    let sample = Sample { script: "wasm['__wbindgen_start']();", ..IMPORTING };
    let Shrunk { wasm, glue } = sample.shrink(Names::Drop).unwrap();
    let module = walrus::Module::from_buffer(&wasm).unwrap();
    assert!(module.exports.get_func("__wbindgen_start").is_ok());
    assert!(glue.contains("wasm['__wbindgen_start']();"), "{glue}");
}

#[test]
fn a_short_name_is_one_that_the_glue_does_not_have() {
    check(
        "let $0 = isLikeNone(1); function isLikeNone(x) {} let $7;",
        "let $0=$9(1);function $9(x){}",
    );
}

#[test]
fn a_function_that_is_a_value_stays() {
    check("f(function named() {});", "f(function named(){});");
}
