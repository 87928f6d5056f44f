#include "app/cli/playtest_commands.h"

#include "app/cli/answer_commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/playtest/matches.h"
#include "core/base/text.h"
#include "core/formats/report/playtest_shard.h"
#include "core/formats/report/playtest_sheets.h"
#include "core/io/files.h"
#include "core/io/json.h"

namespace sightline::cli {
namespace {

std::string secondsText(std::optional<double> seconds, const char* otherwise) {
    return seconds.value_or(infinity) < infinity ? formatNumber(*seconds, 1) : otherwise;
}

std::string timingsText(const Timings& timings) {
    if (timings.spawns.empty())
        return "The scene has no spawn to time from.\n";
    const Scene& scene = timings.setup.document.scenes.at(timings.setup.scene);
    TableRows seconds{{"seconds from"}};
    std::ranges::move(timings.spawns.names(), std::back_inserter(seconds.front()));
    for (const std::vector<std::string>& places : {scene.markers.names(), scene.pickups.names()})
        for (const std::string& place : places) {
            seconds.push_back({place});
            for (const auto& spawn : timings.spawns) {
                const Timings::Row* row = timings.find(spawn.name, place);
                seconds.back().push_back(row ? secondsText(row->seconds, "no path") : "-");
            }
        }
    TableRows contacts{{"first contact of", "seconds", "at", "and at"}};
    for (const Contact& contact : timings.contacts) {
        const bool isMet = contact.seconds < infinity;
        const bool isExposed = std::ranges::count(timings.exposed, contact.spawns) > 0;
        contacts.push_back(
            {timings.textOf(contact.spawns), isExposed ? "0, exposed" : secondsText(contact.seconds, "never"),
             isMet ? positionText(contact.places[0]) : "-", isMet ? positionText(contact.places[1]) : "-"});
    }
    TableRows lines{{"longest sightlines", "from", "to"}};
    for (const Sightline& line : timings.sightlines)
        lines.push_back(
            {formatNumber(line.metres(), 1) + " m", positionText(line.feet[0]), positionText(line.feet[1])});
    return table(seconds) + (contacts.size() > 1 ? '\n' + table(contacts) : "") +
           (lines.size() > 1 ? '\n' + table(lines) : "");
}

CommandOutput playtestOutput(const Playtest& playtest) {
    const Scores& scores = playtest.scores;
    const char* run = playtest.setup.traces.empty() ? "seed" : "trace";
    TableRows findings{{"finding", "see"}};
    for (const Finding& finding : playtest.findings)
        findings.push_back(
            {finding.text, fmt::format("{} {} at {} s", run, finding.seed, formatNumber(finding.time, 1))});
    TableRows sides{{"side", "wins", "19 times in 20"}};
    for (const auto& [name, side] : scores.sides)
        sides.push_back({name, shareText(side.wins), shareText(side.band.x) + " to " + shareText(side.band.y)});
    sides.push_back({"draws", shareText(scores.draws), ""});
    TableRows players{{"player", "side", "kills", "deaths", "shots", "hits"}};
    for (const auto& [name, player] : scores.players)
        players.push_back({name, player.side == name ? "-" : player.side, formatNumber(player.kills, 1),
                           formatNumber(player.deaths, 1), formatNumber(player.shots, 0),
                           formatNumber(player.hits, 0)});
    const auto tableOf = [](const Named<double>& means, const char* thing, const char* figure) {
        TableRows rows{{thing, figure}};
        for (const auto& [name, mean] : means)
            rows.push_back({name, formatNumber(mean, 1)});
        return means.empty() ? "" : '\n' + table(rows);
    };
    return {playtestToValue(playtest),
            fmt::format("{}\n{}\n{}{}{}\nFigures are the means of {}. {}\n",
                        playtest.findings.empty() ? "Nothing was found.\n" : table(findings), table(sides),
                        table(players), tableOf(scores.weapons, "weapon", "kills"),
                        tableOf(scores.pickups, "pickup", "taken"), counted(playtest.tally->outcomes.size(), "run"),
                        playtest.setup.traces.empty()
                            ? "Players were stuck for " + shareText(scores.stuck) + " of their time."
                            : "A trace does not tell when a player was stuck.")};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const TimingsRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    if (!scene)
        return scene.error();
    Progress progress;
    const Timings timings = Timings::of({document, *scene, request.character}, nullptr, progress.job(request.threads));
    if (timings.fault)
        return *timings.fault;
    return CommandOutput{timingsToValue(timings), timingsText(timings)};
}

Result<CommandOutput> answer(const Document& document, const LineupRequest& request) {
    constexpr std::size_t mostListed = 20;
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    const auto weapon =
        scene && request.weapon.empty() ? chosen(document.weapons.names(), {}, "weapon", "--weapon") : request.weapon;
    if (!scene || !weapon)
        return (scene ? weapon : scene).error();
    const auto pointOf = [](const std::vector<double>& numbers) { return Vec3{numbers[0], numbers[1], numbers[2]}; };
    Progress progress;
    const Lineups lineups =
        Lineups::of({document, *scene, *weapon, pointOf(request.at),
                     request.from.empty() ? std::nullopt : std::optional{pointOf(request.from)}, request.within},
                    nullptr, progress.job(request.threads));
    if (lineups.fault)
        return *lineups.fault;
    TableRows rows{{"stand at", "yaw", "pitch", "seconds", "miss, m", "forgives, °", "crosshair on"}};
    for (const Lineups::Throw& each : lineups.throws | std::views::take(mostListed)) {
        const std::string aimedAt = lineups.replay(each).aimedAt;
        rows.push_back({positionText(each.spot.position), formatNumber(each.look.x, 3), formatNumber(each.look.y, 3),
                        formatNumber(each.time), formatNumber(each.miss), formatNumber(each.tolerance),
                        aimedAt.empty() ? "the sky" : aimedAt});
    }
    const std::size_t count = lineups.throws.size();
    return CommandOutput{
        lineupsToValue(lineups),
        count == 0
            ? fmt::format("No throw was found that bursts within {} m of there.\n", request.within)
            : table(rows) +
                  (count > mostListed ? fmt::format("And {} more, which --json lists.\n", count - mostListed) : "")};
}

Result<CommandOutput> answer(const Document& document, const PlaytestRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    const auto shard = scene ? shardOf(request.shard) : scene.error();
    if (!shard)
        return shard.error();
    const Scene& authored = document.scenes.at(*scene);
    if (!authored.match && authored.actors.empty() && !request.bots && request.traces.empty())
        return Error{.cause = "the scene has nobody to play it; add bots, as with --bots 6"};
    Playtest::Setup setup{
        withMatchOf(withMatch(document, *scene, request.bots), *scene, request), *scene, {}, tracesOf(request)};
    for (std::size_t run = shard->index; run < static_cast<std::size_t>(request.runs); run += shard->count)
        setup.seeds.push_back(setup.document.scenes.at(*scene).seed + static_cast<std::int64_t>(run));
    Progress progress;
    const Playtest playtest = Playtest::of(setup, nullptr, progress.job(request.threads));
    if (playtest.fault)
        return *playtest.fault;
    for (const Tally::Outcome& outcome : playtest.tally->outcomes)
        if (!outcome.warning.empty())
            fmt::print(stderr, "warning: {}\n", outcome.warning);
    CommandOutput output = playtestOutput(playtest);
    if (!request.shard.empty())
        output.json.push_back({"shard", PlaytestShard{fingerprintOf(setup.document) + *scene, request.runs,
                                                      *playtest.survey, *playtest.tally}
                                            .toValue()});
    return output;
}

Result<CommandOutput> mergePlaytests(std::span<const std::string> files) {
    std::optional<PlaytestShard> whole;
    for (const std::string& file : files) {
        const auto printed = parseFile(utf8Path(file), parseJson);
        if (!printed)
            return printed.error();
        auto shard = printed->find("shard") ? PlaytestShard::from(*printed->find("shard")) : std::nullopt;
        if (!shard)
            return Error{.file = file, .cause = "this is not what playtest --shard I/N --json prints"};
        if (!whole) {
            whole = std::move(shard);
            continue;
        }
        if (shard->fingerprint != whole->fingerprint || shard->runs != whole->runs)
            return Error{.file = file, .cause = "it is of another playtest or design than " + files.front()};
        whole->tally.add(shard->tally);
        if (const auto twice = std::ranges::adjacent_find(whole->tally.outcomes, {}, &Tally::Outcome::seed);
            twice != whole->tally.outcomes.end())
            return Error{.file = file, .cause = fmt::format("seed {} is in an earlier file too", twice->seed)};
    }
    if (std::ssize(whole->tally.outcomes) != whole->runs)
        return Error{.cause = fmt::format("these have {} of the playtest's {} seeds, so a shard is missing",
                                          whole->tally.outcomes.size(), whole->runs)};
    return playtestOutput(Playtest::from(std::move(whole->survey), std::move(whole->tally)));
}

std::vector<std::filesystem::path> tracesOf(const MatchesRequest& request) {
    std::vector<std::filesystem::path> files(request.traces.size());
    std::ranges::transform(request.traces, files.begin(), utf8Path);
    return files;
}

Document withMatchOf(Document document, const std::string& scene, const MatchesRequest& request) {
    if (request.bots)
        document = withMatch(std::move(document), scene, request.bots);
    if (request.duration)
        document.scenes.edit(scene).duration = *request.duration;
    return document;
}

} // namespace sightline::cli
