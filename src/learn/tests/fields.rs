use crate::learn::{Field, Setup};

#[test]
fn a_field_takes_what_people_type() {
    for (field, typed, shown) in [
        (Field::Steps, "5000", "5,000"),
        (Field::Steps, " 1 000 000", "1,000,000"),
        (Field::Steps, "1e8", "100,000,000"),
        (Field::Seed, "18446744073709551615", "18446744073709551615"),
        (Field::Discount, "0,95", "0.95"),
        (Field::Discount, "0,999", "0.999"),
        (Field::Slip, "1/3", "1/3"),
        (Field::Rate, ".1", "0.1"),
        (Field::Rate, "1/n", "1/(0+n)"),
        (Field::Rate, "10 / (n + 9)", "10/(9+n)"),
        (Field::Exploration, "1..0.05", "1 to 0.05"),
        (Field::Exploration, "0.1", "0.1"),
        (Field::Initial, "−2.5", "-2.5"),
        (Field::Replays, "0", "0"),
        (Field::EpisodeLimit, "100", "100"),
    ] {
        let setup = field.read(&Setup::default(), typed).unwrap();
        assert_eq!(field.show(&setup), shown);
        assert_eq!(field.read(&Setup::default(), shown), Ok(setup));
    }
}

#[test]
fn a_field_refuses_the_rest_in_its_own_words() {
    for (field, subject, out_of_range) in [
        (
            Field::Steps,
            "The steps",
            &["0", "1.5", "5.000", "5,5", "2e9"][..],
        ),
        (Field::Seed, "The seed", &["-1", "1.5"]),
        (Field::Discount, "The discount", &["1.01", "-0.1"]),
        (Field::Slip, "The slip", &["0.51", "1/0"]),
        (
            Field::Rate,
            "The learning rate",
            &["0", "1.1", "2/n", "1/(-1+n)"],
        ),
        (Field::Exploration, "Exploration", &["2", "1 to", "1 to -1"]),
        (Field::Initial, "The initial value", &["1e7", "1,000"]),
        (Field::Replays, "The replays", &["1001", "-1"]),
        (Field::EpisodeLimit, "The episode limit", &["-1"]),
    ] {
        for text in out_of_range.iter().chain(&["", "many", "NaN", "inf"]) {
            let refusal = field.read(&Setup::default(), text).expect_err(text);
            assert!(refusal.starts_with(subject), "{text}: {refusal}");
        }
    }
}
