//! The words and shapes that the grammar knows.

use std::sync::LazyLock;

use regex_lite::Regex;

/// The pieces that the patterns share. Words match in any letter case.
const PIECES: [(&str, &str); 7] = [
    ("<punct>", r"[^\w가-힣]|_"),
    ("<arrow>", "=>|->|→|⇒|➔"),
    ("<right>", "answer|ans|expected|correct|정답|기댓값|기대값|답"),
    ("<output>", "output|out|result|출력|결과"),
    // These make it what somebody's program printed, which is never the expected answer.
    ("<theirs>", "my|your|wrong|got|received|printed|오답|틀린|나의|내"),
    ("<sample>", "sample|example|예제"),
    ("<filler>", "the|is|should|be|value|right|actual|실제|예상|기대|올바른|값|은|는|이"),
];

fn compile(pattern: &str) -> Regex {
    let expand = |text: String, (name, piece)| text.replace(name, &format!("(?:{piece})"));
    Regex::new(&PIECES.into_iter().fold(format!("(?i){pattern}"), expand)).expect("it is valid")
}

macro_rules! patterns {
    ($($name:ident = $pattern:expr;)*) => {
        $(pub(crate) static $name: LazyLock<Regex> = LazyLock::new(|| compile($pattern));)*
    };
}

patterns! {
    JSON = r#"^[\s\[]*\{\s*""#;
    OBJECT = r#"^(?:[\w ]+=)?[\s\[,]*\{\s*["']?\w+["']?\s*:[^{}]*\}"#;
    MARKED = r"^\s*(?:[#/]|\*[^*])";
    REMARK = r"[\d\]}).][,;\s]*(?://|/\*|#)[/#*]*";
    BOUNDARY = r#"([,;]\s*)(["']?[a-z가-힣])|([\d\]]\s+)(["']?[a-z_가-힣]+["']?\s*(?::|=[^>]))"#;
    MOVES = r"^<punct>*(?:(?:max|num|최대)?[ _]?(?:moves|move count|depth|이동 ?횟수)<punct>*?(-?\d[\w.]*)[번회]?|(\d+) moves?)<punct>*$";
    ANSWER = r"^(?:\d+번)?(?<label>(?:<right>|<output>|<theirs>|<sample>|<filler>|<punct>)*?)(?:(?<count>\d+) *: *)?(?:(?<tile>-?\d[\w.]*)(?<rest>.*))?$";
    // After an answer's number. `16입니다` is an answer, but `2번`, `16인` and `Out[2]:` are none.
    COUNTS_OR_DESCRIBES = r"^(?:\]:|.*<==$|[^\x00-\x{abff}\x{d7a4}-\x{10ffff}이입임가])";
    DASHED_ROW = r"^\s*(?:\d+|-|_+)(?:\s+(?:\d+|-|_+))+\s*$";
    DASHES = "-|_+";
    DECIMAL_COMMAS = r#"^[\s\[{("|]*\d+,0+(?:(?:[\s\x{3000};|"]+|",")\d+,0+)+[\s;|"]*(?:$|[\]})])"#;
    WORD_AS_CELL = r"\[(?:\s*\d+\s*,)+\s*([a-z]+)\s*[,\]]|\[\s*([a-z]+)\s*,\s*\d";
    NAMES_A_DIRECTION = r#"(?:\b(?:direction|dir|move|action)|방향)["']?\s*[:=]\s*["']?(?:left|right|up|down|[lrud]\b|왼|오른|위|아래)"#;
    SECOND_NUMBER = r"^\s*[\d:]|^(?:\s*[,/가-힣]|[^(]*(?:<arrow>| (?:or|and|should|<right>)|또는|이나))[^(]*\d";
    STATES_A_TILE = r"[:=].*[2468][.!\s]*$";
    NAMES_AN_ANSWER = r"<right>|<output>|<arrow>|got|^>>|^=(?:[^=]|$)";
    IS_RIGHT = "<right>";
    IS_THEIRS = "<theirs>";
    IS_ACTUAL = "actual|실제";
    IS_SAMPLE = "<sample>";
    ROWS = r#"^(?:\d+\) )?(?<label>\|[^|]*(?:[a-df-z가-힣][^|]*\d|\d[^|]*[a-df-z가-힣])[^|]*||.*?[:=])(?<rows>[\s,;/|\[\]{}()"'`]*[\d.](?:[\d.\s,;/|\[\]{}()"'`]|e\+)*)(?<answer>(?:<arrow>|[a-z가-힣])[^\[{]*|)$"#;
    SIZE_LABEL = r"^<punct>*(?:int |let |const |var )?(?:n|size|side|input|입력|크기)<punct>*$";
    ASSIGNMENT = r"^[\s#/*]*(?:[\w ]+[:=] ?\d+[,;] *)*(?:(?:[\w\[\]<>]+ ){0,2}[\w\[\]]+\s*=|(?:board|grid):)\s*$";
    // `1)`, `2.`, `[3]`, `--- 4 ---`, `1-1`, a date, `Q1`, `2x2`, or the number of the problem.
    NUMBERING = r"^(?:[(\[]?\d+[)\]]|(?:[-=*~#<(]+ ?)*\d+(?:[.:]| ?[-=*~#)>][-=*~#)> ]*)|[=~#<]+ ?\d+|--+ ?\d+|\d+(?:[-.]\d+){2,}\.?|\d+-\d+[.:)]?|[a-hjkmnp-z][\w.#-]*:?|\d+ ?[x×] ?\d+|(?:12100|12094|20[0-3]\d\. ?\d+|shape|out\[\d+)\b.*)$";
    // Numbers that say nothing of a board for certain: numbering, the judge's headings, and a declaration's types.
    CERTAIN = r"^<punct>*(?:\d+[)\]]|\d+\. |\d+[.:]<punct>*$|\d+-\d+<punct>*$|q\d+\b)|^[#/ ]*[-=*~#<(][-=*~#<( ]*\d+[-=*~#)> ]*$|^\d+ ?[-=*~#>]+$|(?:\b(?:case|test|input|board|no|<sample>)|예제|반례|입력|케이스|테스트) ?[#.]?\d+(?: ?:|[ *=-]*(?:복사|copy)?$)|\d+번 ?(?:반례|예제|답|테스트)|^<punct>*(?:<output>|<right>| )+\d+ ?: *(?<keep>\d+)$|^(?:in |out)\[\d+\]:|[①-⑳]|\b(?:12100|12094)\b|2048 ?\((?:easy|hard)\)|\b\w+(?:\[\d+\]){2}|(?:\[\d+\]){2}\w|; ?\d+\]|\b(?:[iuf]|u?int|float)(?:8|16|32|64)";
    // `Output: 1 number` describes an answer, and states none.
    COUNTS_THINGS = r"\d ?(?:numbers?|integers?|ints?|lines?|values?|개|줄)";
    FRACTION = r"(?:\.\d*)?e\+\d+|\.0+\b";
    DIRECTION = r"^(?:\d+ |(?:direction|move|방향):? ?)?(?:left|right|up|down|[lrud]|왼쪽|오른쪽|위쪽?|아래쪽?)$";
    // No slip of the finger or of text recognition makes one of these out of a number.
    REAL_WORD = r"[a-hjkmnp-z].*[a-hjkmnp-z]|[À-ɏͰ-ӿぁ-힣]|^no";
    REPORT = r"(?m-i)^(?:(?:wrong-answer|crash|timeout|bad-output|flaky): .* failed on|\d+ cases?: \d+ failed|Answers at \d|Reached in \d|Best line:|최선의 순서:|시드는 \d|Seed \d+\. Run)";
    // In a report: a picture, a quotation, a command, or a count such as `1 case`.
    ASIDE = r"^(?:  |(?:& )?diff2048 |cargo |echo |\d.*[a-z가-힣])";
    FIRST_PICTURE = r"^(\d+\r?\nReached in .*)\n +start.*\n((?: +[\d.].*(?:\n|$))+)";
}
