//! What a model's sweep varies and counts, as far as its author has not said.

use crate::analysis::Flow;
use crate::block::{Blame, BlockFault, Opt};
use crate::diagnostic::Fault;
use crate::facts::countable_state;
use crate::figure::drawing::FigureInput;
use crate::life::model::{Unit, Variation};
use crate::resolve::Setup;
use crate::scene::chart::MAX_SERIES;

pub struct Plan {
    /// Its values ascend.
    pub variation: Variation,
    /// One for each of those.
    pub setups: Vec<Setup>,
    pub states: Vec<u8>,
}

impl Plan {
    pub fn new(input: &FigureInput, setup: &Setup) -> Result<Self, BlockFault> {
        let options = input.options;
        for (option, is_given, hint) in [
            (Opt::Densities, options.densities.is_some(), "use `vary`"),
            (Opt::Size, options.size.is_some(), "use `grid`"),
        ] {
            if is_given {
                let cause = format!("`{}` does nothing in a model's sweep", option.name());
                input.warn(option, Fault::new(cause).hint(format!("{hint} instead")));
            }
        }
        // A figure's faults are cached, so they must not keep a place within the option's text.
        let in_vary = |fault: Fault| {
            Fault {
                span: None,
                ..fault
            }
            .blame(Opt::Vary)
        };
        let Some(vary) = &options.vary else {
            return Err(nothing_varies(setup).into());
        };
        let mut variation = setup.model.read_variation(&vary.value).map_err(in_vary)?;
        variation.values.sort_by(f64::total_cmp);
        variation.values.dedup();
        let varied = |&value: &f64| setup.varied(variation.varied, value);
        let setups: Result<Vec<_>, _> = variation.values.iter().map(varied).collect();
        let setups = setups.map_err(in_vary)?;
        setups[0].start.canvas(setup.grid).map_err(in_vary)?;
        let states = match &options.swept {
            Some(names) => states(input, names).map_err(|fault| fault.blame(Opt::Swept))?,
            None => {
                let outcomes = setups.iter().map(|it| Flow::of(&it.model).outcome());
                vec![outcomes.fold(1, u8::max)]
            }
        };
        if setups.iter().all(|it| Flow::of(&it.model).is_empty()) {
            let fault = Fault::new("no cell changes its state here, so the counts stay as they start")
                .hint("compare pictures with `life compare`, or give a `life table` the column `rests_at`");
            input.warn(Opt::Vary, fault);
        }
        Ok(Self {
            variation,
            setups,
            states,
        })
    }
}

fn states(input: &FigureInput, names: &[String]) -> Result<Vec<u8>, Fault> {
    if names.len() > MAX_SERIES {
        let cause = format!("a sweep cannot tell more than {MAX_SERIES} lines apart");
        return Err(Fault::new(cause).hint("count fewer states"));
    }
    let state = |name: &String| countable_state(&input.subject.world, name);
    names.iter().map(state).collect()
}

/// Its hints can be copied as they are.
fn nothing_varies(setup: &Setup) -> Fault {
    let model = &setup.model;
    let (state, own) = setup
        .start
        .mix
        .first()
        .map_or((1, 0.0), |it| (it.0, it.1.0));
    let others = setup.start.mix.iter().map(|it| it.1.0).sum::<f64>() - own;
    let most = ((1.0 - others) * 20.0 + 1e-6).floor().max(1.0) * 5.0;
    let name = &model.states[usize::from(state)].name;
    let mut fault = Fault::new("a model's sweep needs `vary`, which says what goes across").hint(
        format!("for a share of the mix, add `vary: {name} 0%..{most}% by 5%`"),
    );
    if let Some(number) = model.numbers.first() {
        let values = match number.unit {
            Unit::Share => "0%..100% by 10%".into(),
            Unit::Neighbours => format!("0..{}", model.neighbours()),
        };
        fault = fault.hint(format!("for a number, `vary: {} {values}`", number.name));
    }
    fault
}
