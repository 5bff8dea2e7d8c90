//! Wiring that does nothing, and stairs that lead nowhere.

use std::collections::BTreeMap;

use super::report::Report;
use crate::sim::WorldQuery;
use crate::sim::objects::{Exit, Objective, Relay, Source, Stairs, Trigger};

pub fn check(query: WorldQuery, report: &mut Report) {
    let (level_data, mut sources) = (query.level_data, BTreeMap::<_, u32>::new());
    for (_, source) in query.each::<Source>() {
        source.targets.iter().for_each(|&target| *sources.entry(target).or_default() += 1);
    }
    for (object, relay) in query.each::<Relay>() {
        let count = sources.get(&object.id).copied().unwrap_or(0);
        if count < relay.needs {
            report.warning(Some(object.id), format!("the relay never goes on: it needs {}, and is the target of {count}; make it the `target` of more, or lower `needs`", relay.needs));
        }
    }
    for (object, _) in query.each::<Trigger>() {
        if query.get::<Source>(object).is_some_and(|source| source.targets.is_empty())
            && !query.has::<Objective>(object)
        {
            report.warning(Some(object.id), "the trigger does nothing; set its `target` or its `objective`");
        }
    }
    for (exit, _) in
        query.each::<Exit>().filter(|&(exit, _)| !query.is_on(exit) && !level_data.is_wired(exit.id))
    {
        report.error(
            Some(exit.id),
            "the exit is barred, and nothing opens it; make it the `target` of something, or set `open`",
        );
    }
    for guard in &report.draft.level.guards {
        match (level_data.is_wired(guard.id), guard.route_after) {
            (true, None) => report
                .warning(Some(guard.id), "the guard is a target, but has no `route_after` to take; set one"),
            (false, Some(_)) => report.warning(
                Some(guard.id),
                "nothing signals the guard to take his `route_after`; make him the `target` of something",
            ),
            _ => {}
        }
    }
    for (stairs, _) in query.each::<Stairs>().filter(|&(stairs, _)| level_data.stairs_from(stairs).is_none())
    {
        report.error(Some(stairs.id), "the stairs lead nowhere; set `target` to other stairs");
    }
}
