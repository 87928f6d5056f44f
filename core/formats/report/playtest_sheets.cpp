#include "core/formats/report/playtest_sheets.h"

namespace sightline {
namespace {

Value::List eachAsValue(const auto& items, const auto& convert) {
    Value::List list;
    for (const auto& item : items)
        list.emplace_back(convert(item));
    return list;
}

template <class T>
Value::Object namedAsValue(const Named<T>& items, const auto& convert) {
    Value::Object object;
    for (const auto& [name, item] : items)
        object.push_back({name, convert(item)});
    return object;
}

Value textOrNull(const std::string& text) {
    return text.empty() ? Value{} : Value{text};
}

} // namespace

Value::Object timingsToValue(const Timings& timings) {
    const auto namesOf = [&](SpawnPair pair) {
        return Value::List{timings.spawns[pair[0]].name, timings.spawns[pair[1]].name};
    };
    const auto rowOf = [](const Timings::Row& row) {
        return Value::Object{{"from", row.from}, {"to", row.to}, {"seconds", row.seconds}, {"metres", row.metres}};
    };
    const auto contactOf = [&](const Contact& contact) {
        const bool isFound = contact.seconds < infinity;
        return Value::Object{{"spawns", namesOf(contact.spawns)},
                             {"seconds", isFound ? Value{contact.seconds} : Value{}},
                             {"places", isFound ? Value{Value::List{contact.places[0], contact.places[1]}} : Value{}}};
    };
    const auto lineOf = [](const Sightline& line) {
        return Value::Object{{"metres", line.metres()}, {"places", Value::List{line.feet[0], line.feet[1]}}};
    };
    return {{"rows", eachAsValue(timings.rows, rowOf)},
            {"exposed", eachAsValue(timings.exposed, namesOf)},
            {"contacts", eachAsValue(timings.contacts, contactOf)},
            {"sightlines", eachAsValue(timings.sightlines, lineOf)}};
}

Value::Object lineupsToValue(const Lineups& lineups) {
    return {{"throws", eachAsValue(lineups.throws, [](const Lineups::Throw& each) {
                 return Value::Object{{"position", each.spot.position},
                                      {"yaw", each.look.x},
                                      {"pitch", each.look.y},
                                      {"time", each.time},
                                      {"miss", each.miss},
                                      {"tolerance", each.tolerance}};
             })}};
}

Value::Object playtestToValue(const Playtest& playtest) {
    const Scores& scores = playtest.scores;
    const auto sideOf = [](const Scores::Side& side) {
        return Value::Object{{"wins", side.wins}, {"low", side.band.x}, {"high", side.band.y}};
    };
    const auto playerOf = [](const Scores::Player& player) {
        return Value::Object{{"side", player.side},
                             {"kills", player.kills},
                             {"deaths", player.deaths},
                             {"shots", player.shots},
                             {"hits", player.hits}};
    };
    const auto findingOf = [](const Finding& finding) {
        return Value::Object{{"kind", wordFor(finding.kind)},
                             {"text", finding.text},
                             {"figure", finding.figure},
                             {"place", finding.place},
                             {"thing", textOrNull(finding.thing)},
                             {"seed", finding.seed},
                             {"time", finding.time},
                             {"player", textOrNull(finding.player)}};
    };
    return {{"runs", scores.runs},
            {"sides", namedAsValue(scores.sides, sideOf)},
            {"draws", scores.draws},
            {"players", namedAsValue(scores.players, playerOf)},
            {"weapons", namedAsValue(scores.weapons,
                                     [](double kills) {
                                         return Value::Object{{"kills", kills}};
                                     })},
            {"pickups", namedAsValue(scores.pickups,
                                     [](double taken) {
                                         return Value::Object{{"taken", taken}};
                                     })},
            {"stuck", scores.stuck},
            {"winners",
             eachAsValue(playtest.tally->outcomes, [](const Tally::Outcome& each) { return textOrNull(each.winner); })},
            {"findings", eachAsValue(playtest.findings, findingOf)}};
}

} // namespace sightline
