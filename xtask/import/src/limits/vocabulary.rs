//! The phrases that limits are written in, in Korean and in English.

use std::collections::HashMap;
use std::sync::LazyLock;

use kata_judge::model::constraints::Sign;

/// What a phrase does in a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    /// Says nothing about the input.
    Filler,
    /// Ends the subject.
    Topic,
    And,
    Or,
    /// Ends a clause.
    Stop,
    Open,
    Close,

    Item,
    Strings,
    Length,
    /// The length of a list, or the value of a number.
    Size,
    /// The length of a list, also where it is said of the list's items.
    Count,
    /// A word after a number that makes it a length.
    Unit,
    Rows,
    Columns,
    /// The rows and the columns.
    Sides,
    Sum,
    Operator(char),
    Minimum,

    /// Between two amounts. With `true`, the greater comes first.
    Compare(Sign, bool),
    /// After a bound. With `true`, it is a lower bound.
    BoundBefore(Sign, bool),
    /// The same, before a bound.
    BoundAfter(Sign, bool),
    Between,
    To,
    /// The least that a kind of number may be.
    From(u8),
    Multiple,
    Parity(u8),
    /// The first and the last of a range.
    Letters(char, char),
    /// Letters of either case, unless the clause names one.
    Alphabetic,
    Digits,
    MadeOf,
    /// A time such as `HH:MM`, with the greatest number of each field.
    Clock(&'static [i64]),
    Distinct,
    Repeated,
    Permutation,
    Tree,
    Power,
    Ascending,
    Descending,
    Same,
    Square,
    Rectangular,
    Starts,
    Once,
    Contains,
    /// Of a graph's nodes.
    Connected,
    /// One time or item comes before another.
    Before,

    Not,
    /// There is no such thing.
    Absent,
    Condition,
    /// Marks a promise about the input.
    Promise,
    /// May restrict the input, in a way that takes more words to say.
    Restricts,
    Always,
    Given,
    Explains,
    /// Says what may happen, or gives a rule of the task.
    Allows,
    Returns,
    Answer,
    Instance,
}

use Cue::*;

/// A space in a phrase matches any number of spaces, or none. The longest match is taken.
#[rustfmt::skip]
const PHRASES: &[(Cue, &str)] = &[
    (Filler, "의|을|를|에|에서|로|으로|만|도|인|들|각|각각|모든|모두|전부|단|즉|또한|이때|총|둘|중|중 하나|\
        중 한 가지|입니다|이다|합니다|있습니다|있다|있는|있|있으|되어|된|됩니다|정수|정수형|실수|배열|리스트|\
        행렬|1차원|2차원|이차원|범위|사이|형태|형식|꼴|구조|과 같은 구조|와 같은 구조|들어|담겨|담긴|담은|담고 있|\
        가집니다|갖습니다|가지|갖|가지지|갖지|들어가|들어가지|있지|존재하지|되지|하지|해서|만족합니다|\
        다음과 같은|다음과 같습니다|아래와 같은|아래와 같습니다|와 같은 형|과 같은 형|고유 번호|\
        영어|영문|문자|정렬|순서대로|차례대로|`|\
        the|a|an|of|in|all|each|every|only|either|english|integer|integers|array|order|sorted|\
        characters|character|elements|values|numbers|inclusive|will|be|there|has|have|matrix|form"),
    (Topic, "은|는|이|가|:|is|are"),
    (And, ",|와|과|및|그리고|and"),
    (Or, "또는|혹은|이나|or|and/or"),
    (Stop, ".|;|이며|이고|며|고|이면서"),
    (Open, "(|{"),
    (Close, ")|}"),

    (Item, "원소|요소|값|각 행|모든 행|모든 수|각 수|단어"),
    (Strings, "문자열|string|strings"),
    (Length, "길이|자릿수|.length|.length()|.size()|length|len"),
    (Size, "크기|size"),
    (Count, "개수|갯수|의 수|대수"),
    (Unit, "개|명|대|장|마리|종류|자리|글자"),
    (Rows, "행|세로|로우|row|rows"),
    (Columns, "열|가로|컬럼|column|columns"),
    (Sides, "행과 열|가로와 세로|세로와 가로"),
    (Sum, "합|총합|sum"),
    (Operator('+'), "+"),
    (Operator('-'), "-|−|–"),
    (Operator('*'), "*|×|·"),
    (Operator('^'), "^|**"),
    (Minimum, "min"),

    (Compare(Sign::AtMost, false), "≤|<=|≦|⩽"),
    (Compare(Sign::AtMost, true), "≥|>=|≧|⩾"),
    (Compare(Sign::Less, false), "<|＜"),
    (Compare(Sign::Less, true), ">|＞"),
    (Compare(Sign::Equal, false), "=|=="),
    (Compare(Sign::Unequal, false), "≠|!="),
    (BoundBefore(Sign::AtMost, true), "이상|부터|보다 크거나 같습니다|보다 크거나 같|보다 크거나 같은|\
        보다 같거나 큰"),
    (BoundBefore(Sign::AtMost, false), "이하|이내|까지|을 넘지 않습니다|를 넘지 않습니다|을 넘기지 않습니다|를 넘기지 않습니다|\
        보다 작거나 같습니다|보다 작거나 같|보다 작거나 같은|보다 같거나 작은"),
    (BoundBefore(Sign::Less, true), "초과|보다 큽니다|보다 큰|보다 크"),
    (BoundBefore(Sign::Less, false), "미만|보다 작습니다|보다 작은|보다 작"),
    (BoundAfter(Sign::AtMost, true), "최소|at least"),
    (BoundAfter(Sign::AtMost, false), "최대|at most|does not exceed|will not exceed"),
    (BoundAfter(Sign::Less, true), "greater than"),
    (BoundAfter(Sign::Less, false), "less than"),
    (Between, "between|range"),
    (To, "~|～"),
    (From(1), "자연수|양의 정수|양수|positive"),
    (From(0), "음이 아닌|non-negative"),
    (Multiple, "배수"),
    (Parity(0), "짝수|even"),
    (Parity(1), "홀수|odd"),
    (Letters('a', 'z'), "소문자|영소문자|lowercase|lower-case|lower case"),
    (Letters('A', 'Z'), "대문자|영대문자|uppercase|upper-case|upper case"),
    (Alphabetic, "알파벳|영문자|대소문자|letter|letters"),
    (Letters(' ', ' '), "공백|공백 문자|space|spaces"),
    (Digits, "숫자|0부터 9까지의 숫자|0~9까지 숫자|digit|digits"),
    (MadeOf, "이루어집니다|이루어져|이루어진|이뤄져|이뤄진|이루어|구성|구성된|consist|consists|consisting|contains only|contain only"),
    (Clock(&[23, 59]), "HH:MM"),
    (Clock(&[23, 59, 59]), "HH:MM:SS"),
    (Clock(&[59, 59]), "MM:SS"),
    (Distinct, "같지 않습니다|달라서|겹치지|서로 다릅니다|서로 다른|서로 다르|다릅니다|유일|유일합니다|고유|unique|distinct|different"),
    (Repeated, "중복|중복된|중복되는|중복해|같은 원소|같은 값|같은 원소가 두 번 이상 나타나지|\
        duplicate|duplicates|repeated"),
    (Permutation, "순열|permutation"),
    (Tree, "트리|포레스트|사이클|tree|forest|cycle|cycles"),
    (Power, "거듭 제곱|거듭 제곱수|지수 승|제곱수|power of"),
    (Ascending, "오름차순|비내림차순|ascending|non-decreasing"),
    (Descending, "내림차순|비오름차순|descending|non-increasing"),
    (Same, "같습니다|같다|같|같으|같은|서로 같습니다|동일|동일한|same|equal"),
    (Square, "정사각형|정사각|정사각형 모양|square"),
    (Rectangular, "직사각형|직사각형 모양|rectangular"),
    (Starts, "시작하지|시작하는|start with|leading"),
    (Once, "한 번씩 등장합니다|한 번씩만 등장합니다|하나씩만 존재합니다|한 번만 등장합니다|하나씩 존재합니다|exactly once|\
        한 번씩|한 번만|하나씩|1개씩|한 개씩|하나만 존재|1개만 존재|한 개만 존재|최대 1개|최대 한 개|최대 한 번"),
    (Connected, "경로가 존재|경로가 항상|경로는 항상|이동 가능|이동이 가능|연결되어 있|연결되어 있습니다|연결되어 있으|이동 가능한|이동이 가능한|도달할 수 있습니다|연결할 수 없는|도달할 수 있|\
        connected"),
    (Before, "빠릅니다|빠른|빠르|이전|먼저|늦습니다|늦은|자정|earlier|before"),
    (Contains, "적어도|하나 이상|한 개 이상|한 번 이상|contains|at least one"),

    (Not, "않습니다|않는다|않으|않|않는|않은|없는|없이|아닙니다|아닌|no|not|never|without"),
    (Absent, "없습니다|없다|없으|없|존재하지 않습니다|존재하지 않는다|존재하지 않으"),
    (Condition, "경우|때|만약|이면|라면|이라면|제외|제외하고|if|when|unless|except"),
    (Promise, "보장|보장됩니다|보장된다|보장합니다|경우만|입력만|경우는 없습니다|\
        경우는 없다|경우는 주어지지|입력은 주어지지|입력으로 주어지지|항상 존재합니다|반드시 존재합니다|\
        도록 주어|도록 입력|다음에만|후에만|뒤에만|\
        guaranteed|guarantee|assume|generated such that|generated so that"),
    (Restricts, "조건에 맞는|조건을 만족하는|유효한|올바른|잘못된|하나만|valid|exactly|strictly"),
    (Always, "항상|반드시|always"),
    (Given, "주어집니다|주어진다|주어지|주어지지|주어질|주어졌을|given"),
    (Explains, "의미합니다|의미한다|의미하|의미입니다|나타냅니다|나타낸다|나타내|뜻합니다|뜻입니다|뜻하|뜻한다|번째|\
        represents|denotes|means|indicates"),
    (Allows, "무시합니다|취급합니다|구분합니다|수 있습니다|수도 있습니다|수 있다|수 있으|수도 있다|may|can|\
        수 없습니다|수 없다|있다고 가정합니다|있다고 간주합니다|가능합니다|가능하다|가정합니다|가정한다|가정하|간주합니다|판단합니다|생각합니다|필요합니다|면 됩니다|\
        해야 합니다|되어야 합니다|해 주세요|하세요"),
    (Answer, "정답|답|결과|answer"),
    (Instance, "예를 들어|예를 들면|예시|for example"),
    (Returns, "return|returns|리턴|반환"),
];

/// What the ending of an unknown Korean word shows.
pub(super) const ENDINGS: &[(Cue, &str)] = &[
    (Condition, "면"),
    (Stop, "며"),
    (Stop, "이고"),
    (Restricts, "만"),
    (Topic, "은"),
    (Topic, "는"),
];

impl Cue {
    pub(super) fn is_bound(self) -> bool {
        matches!(self, Compare(..) | BoundBefore(..) | BoundAfter(..) | Between | To)
    }

    /// Whether a clause with it may narrow the input, whatever else the clause says.
    pub(super) fn restricts(self) -> bool {
        self.is_bound()
            || matches!(
                self,
                From(_)
                    | Multiple
                    | Parity(_)
                    | Letters(..)
                    | Alphabetic
                    | Tree
                    | Power
                    | MadeOf
                    | Clock(_)
                    | Distinct
                    | Repeated
                    | Permutation
                    | Ascending
                    | Descending
                    | Same
                    | Square
                    | Rectangular
                    | Once
                    | Contains
                    | Connected
                    | Promise
                    | Restricts
                    | Always
            )
    }
}

/// The longest phrase that `text` begins with, and its length there.
pub(super) fn longest(text: &str) -> Option<(Cue, usize)> {
    static BY_LETTER: LazyLock<HashMap<char, Vec<(Cue, &str)>>> = LazyLock::new(|| {
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for &(cue, phrases) in PHRASES {
            for phrase in phrases.split('|') {
                index.entry(initial(phrase)).or_default().push((cue, phrase));
            }
        }
        index
    });
    let phrases = BY_LETTER.get(&initial(text))?.iter();
    phrases.filter_map(|&(cue, phrase)| Some((cue, matched(text, phrase)?))).max_by_key(|it| it.1)
}

fn initial(text: &str) -> char {
    text.chars().next().unwrap_or_default().to_ascii_lowercase()
}

/// How much of `text` the phrase covers. It never ends inside an English word.
pub(super) fn matched(text: &str, phrase: &str) -> Option<usize> {
    let mut rest = text;
    for word in phrase.split(' ') {
        let (head, tail) = rest.trim_start().split_at_checked(word.len())?;
        rest = head.eq_ignore_ascii_case(word).then_some(tail)?;
    }
    let is_cut = phrase.ends_with(is_in_name) && rest.starts_with(is_in_name);
    (!is_cut).then_some(text.len() - rest.len())
}

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}
