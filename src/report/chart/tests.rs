use super::curves::{Sample, scores, values};
use super::*;
use crate::learn::tests::{sketch, trained};
use crate::learn::{Action, Setup, Solution, Span};

#[test]
fn the_svg_has_axes_a_legend_and_four_curves() {
    let setup = Setup::default();
    let exact = Solution::of(&setup.world).unwrap();
    let svg = Chart::of_run(5_000, &trained(&setup).snapshot(COLUMNS), &exact).to_svg();
    for text in [
        "Training steps",
        "Q value",
        "5,000",
        "Q(9,1) left",
        "Q(9,4) down",
        "exact",
    ] {
        assert!(svg.lines().any(|line| line == text), "{text}");
    }
    let is_curve = |line: &&str| line.starts_with("<polyline") && line.matches(',').count() > 500;
    assert_eq!(svg.lines().filter(is_curve).count(), 4);
    assert!(svg.trim_end().ends_with("</svg>"));
}

#[test]
fn flat_tiny_and_huge_values_all_get_an_axis() {
    for rows in ["S G", "S G+0.000001", "S-1000000 G+1000000"] {
        let mut setup = Setup::new(sketch("", rows));
        setup.settings.steps = 1;
        let exact = Solution::of(&setup.world).unwrap();
        let svg = Chart::of_run(1, &trained(&setup).snapshot(COLUMNS), &exact).to_svg();
        let labels = svg
            .lines()
            .filter(|line| line.parse::<f64>().is_ok_and(f64::is_finite));
        assert!((5..25).contains(&labels.count()), "{rows}");
    }
}

#[test]
fn a_spike_inside_a_span_is_drawn() {
    let mut spiky = Span::at(10, [2.0; 4]);
    (spiky.low[0], spiky.high[0]) = (1.0, 9.0);
    let points = values(&[Span::at(0, [1.0; 4]), spiky], Action::Left);
    assert_eq!(
        points,
        [(0, 1.0), (10, 9.0), (10, 2.0)].map(|(step, value)| Sample { step, value })
    );
}

#[test]
fn scores_are_averaged_over_episodes() {
    let span = |end, episodes, score| Span {
        episodes,
        score,
        ..Span::at(end, [0.0; 4])
    };
    let history = [
        span(0, 0, 0.0),
        span(5, 1, 20.0),
        span(10, 3, 0.0),
        span(15, 0, 0.0),
    ];
    assert_eq!(
        scores(&history, 10),
        [Sample {
            step: 10,
            value: 5.0
        }]
    );
}

#[test]
fn gaps_between_ticks_are_round() {
    let gaps = [0.11, 1.0, 3.0, 700.0].map(draw::round_gap);
    assert_eq!(gaps, [0.2, 1.0, 5.0, 1000.0]);
}
