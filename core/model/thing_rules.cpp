#include "core/model/thing_rules.h"

#include "core/base/text.h"
#include "core/geometry/hull.h"
#include "core/model/attachments.h"
#include "core/model/check_rules.h"
#include "core/model/dice.h"
#include "core/model/edits/machine_edits.h"
#include "core/model/field_path.h"
#include "core/model/guard.h"
#include "core/model/machine_rules.h"
#include "core/model/storeys.h"
#include "core/model/variants.h"
#include "core/model/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <set>
#include <unordered_set>

namespace sightline {
namespace {

using Problems = std::vector<Problem>;
constexpr auto warning = Problem::Severity::Warning;

bool isPrintable(char symbol) {
    return symbol >= ' ' && symbol <= '~';
}

std::optional<std::string> rowFault(const std::string& row, std::size_t width, const std::bitset<256>& known) {
    const auto odd = std::ranges::find_if(row, [&](char symbol) { return !known[static_cast<unsigned char>(symbol)]; });
    if (odd != row.end() && !isPrintable(*odd))
        return fmt::format("the cell at x {} is not a printable ASCII character", odd - row.begin());
    if (odd != row.end())
        return fmt::format("\"{}\" at x {} is not in the legend", *odd, odd - row.begin());
    if (row.size() != width)
        return fmt::format("this row has {}, but the first has {}", counted(row.size(), "cell"), width);
    return std::nullopt;
}

void reviewGrid(const Grid& grid, const Path& path, Problems& problems) {
    if (grid.width() == 0)
        problems.push_back({path / "rows", "a grid needs at least one cell"});
    std::bitset<256> known;
    for (const auto& [symbol, terrain] : grid.terrains()) {
        if (symbol.size() == 1 && isPrintable(symbol.front()))
            known.set(static_cast<unsigned char>(symbol.front()));
        else
            problems.push_back({path / "legend" / symbol, "a terrain is keyed by one printable ASCII character"});
    }
    for (std::size_t y = 0; y < grid.rows.size(); ++y) {
        if (auto fault = rowFault(grid.rows[y], grid.rows[0].size(), known)) {
            problems.push_back({path / "rows" / y, std::move(*fault)});
            break;
        }
    }
    for (const auto& [name, route] : grid.routes)
        for (const auto& [key, cell] : {std::pair{"from", route.from}, std::pair{"to", route.to}})
            if (!grid.contains(cell))
                problems.push_back({path / "routes" / name / key, grid.outsideMessage(cell)});
}

void reviewWeapon(const Document& document, const Path& path, Problems& problems) {
    if (hasCircularBase(document.weapons, path.name()))
        problems.push_back({path / "based_on", "following based_on goes round in a circle"});
    if (const Projectile& shot = document.weapons.at(path.name()).projectile;
        shot.speed && shot.dragModel && !shot.ballisticCoefficient)
        problems.push_back(
            {path / "projectile" / "ballistic_coefficient", "a drag model needs a ballistic_coefficient, such as 0.3"});
}

void reviewAttachment(const Attachment& attachment, const Path& path, Problems& problems) {
    Document blank;
    blank.weapons.edit("weapon");
    const auto reviewKeys = [&](const char* key, const std::vector<std::string>& fields) {
        for (const std::string& field : fields)
            if (const auto found = resolvePath(blank, field, {"weapons", "weapon"}); !found)
                problems.push_back({path / key / field, "in a weapon, " + found.error().cause});
    };
    reviewKeys("set", attachment.set.names());
    reviewKeys("add", attachment.add.names());
    reviewKeys("scale", attachment.scale.names());
}

void reviewHull(const Form& form, const Path& path, Problems& problems) {
    if (form.shape == Shape::Hull && !spansVolume(form.points))
        problems.push_back({path / "points", "this hull is flat; it needs four points that are not in one plane"});
}

void reviewMesh(const Form& form, const MeshFiles& files, const Path& path, Problems& problems) {
    const auto& file = files.findOrDefault(form.file);
    if (form.file.empty()) {
        problems.push_back({path / "file", "a mesh needs a file"});
    } else if (!file || !file->fault.empty()) {
        problems.push_back({path / "file", form.file + ": " + (file ? file->fault : "has not been read")});
    } else if (!file->parts.contains(form.part)) {
        std::vector<std::string> known;
        std::ranges::transform(file->pieces, std::back_inserter(known), &MeshFile::Piece::part);
        problems.push_back({path / "part", fmt::format("{} has no piece {}{}", form.file, quote(form.part),
                                                       didYouMean(form.part, known))});
    }
}

void reviewCharacter(const Character& character, const Path& path, Problems& problems) {
    if (!Dice::from(character.meleeDamage))
        problems.push_back({path / "melee_damage",
                            character.meleeDamage.summary() + " is not a number, or dice such as 3d8 or 1d8*3"});
    for (const auto& [name, part] : character.parts) {
        reviewHull(part, path / "parts" / name, problems);
        if (part.shape == Shape::Mesh)
            problems.push_back(
                {path / "parts" / name / "shape", "a body part cannot be a mesh, so nothing hits it", warning});
    }
    for (const auto& [name, value] : character.variables)
        if (std::ranges::count(senseInfos, name, &SenseInfo::name) > 0)
            problems.push_back({path / "variables" / name, "guards already have a name " + quote(name)});
}

void reviewMachine(const Document& document, const Path& path, Problems& problems) {
    const Machine& machine = document.machines.at(path.name());
    if (machine.states.empty())
        problems.push_back({path / "states", "a machine needs at least one state"});
    const Named<double> variables = document.allVariables();
    forEachTransition(machine, path, [&](const Path& at, const Transition& transition) {
        const auto guard = parseGuard(transition.when, variables);
        if (!guard)
            problems.push_back({at / "when", guard.error().cause});
    });
    for (std::size_t index = 0; index < machine.watches.size(); ++index)
        if (const auto guard = parseGuard(machine.watches[index].expression, variables); !guard)
            problems.push_back({path / "watches" / index / "expression", guard.error().cause, warning});
    std::ranges::move(deadEndsOf(machine, path, variables), std::back_inserter(problems));
}

/// A guard may name a variable that some character has, but this actor's lacks.
void reviewThinker(const Document& document, const Actor& actor, const Path& path, Problems& problems) {
    const Named<double> variables = document.allVariables();
    forEachTransition(
        document.machines.findOrDefault(actor.machine), {}, [&](const Path&, const Transition& transition) {
            const auto guard =
                parseGuard(transition.when, document.characters.findOrDefault(actor.character).variables);
            if (!guard && parseGuard(transition.when, variables))
                problems.push_back({path / "machine", fmt::format("for this actor's character, the guard {} has an {}",
                                                                  quote(transition.when), guard.error().cause)});
        });
}

void reviewAction(const Scene& scene, const Action& action, const Path& path, Problems& problems) {
    const auto need = [&](bool applies, bool missing, const char* key) {
        if (applies && missing)
            problems.push_back({path / key, fmt::format("{} needs \"{}\"", wordFor(action.verb), key)});
    };
    using enum Verb;
    const Verb verb = action.verb;
    need(verb != Damage && verb != Noise && verb != Detonate, action.actor.empty(), "actor");
    need(verb == Aim, action.at.isNull() && !action.yaw && !action.pitch, "at");
    need(verb == Move || verb == Teleport, !action.to, "to");
    need(verb == Switch, action.weapon.empty(), "weapon");
    need(verb == Damage, action.target.empty(), "target");
    need(verb == Detonate, action.charge.empty(), "charge");
    if (!action.at.isNull() && !action.at.point() && (!action.at.text() || action.at.text()->empty()))
        problems.push_back({path / "at", "expected a point or an actor's name, but found " + action.at.summary()});
    if (action.time > scene.duration + tolerance)
        problems.push_back({path / "time", "time is past the scene's duration, so this never happens", warning});
    if (const Actor* actor = scene.actors.find(action.actor);
        actor && verb == Fire && actor->weapons.empty() && std::ranges::count(scene.script, Pickup, &Action::verb) == 0)
        problems.push_back({path / "actor", quote(action.actor) + " has no weapons to fire", warning});
}

void reviewLinkEnd(const Document& document, const Scene& scene, Vec3 end, const Path& path, Problems& problems) {
    const auto gridOf = [&](const std::string& name) -> const Grid& { return document.grids.findOrDefault(name); };
    const std::string* storey = storeyUnder(end, scene.grids, gridOf);
    if (!storey || gridOf(*storey).width() == 0)
        return problems.push_back(
            {path, "none of the scene's grids lies under this end, so nobody takes the link", warning});
    const Grid& grid = gridOf(*storey);
    if (grid.terrains().findOrDefault(std::string{grid.symbolAt(grid.cellNearest(end))}).blocked)
        problems.push_back(
            {path, fmt::format("this end is on a blocked cell of {}, so nobody takes the link", quote(*storey)),
             warning});
}

void reviewStoreys(const Document& document, const Scene& scene, const Path& path, Problems& problems) {
    const auto heightOf = [&](const std::string& name) { return document.grids.findOrDefault(name).origin.y; };
    for (std::size_t index = 0; index < scene.grids.size(); ++index)
        if (const auto first = std::ranges::find(scene.grids, heightOf(scene.grids[index]), heightOf);
            *first != scene.grids[index] && document.grids.find(*first))
            problems.push_back({path / index,
                                fmt::format("nobody walks on {}, because {} lies at the same height",
                                            quote(scene.grids[index]), quote(*first)),
                                warning});
}

void reviewScene(const Document& document, const Path& path, Problems& problems) {
    const Scene& scene = document.scenes.at(path.name());
    std::unordered_set<std::string_view> names;
    const auto reviewNames = [&](const char* key, const auto& table) {
        for (const auto& entry : table)
            if (!names.insert(entry.name).second)
                problems.push_back(
                    {path / key / entry.name, "the name " + quote(entry.name) + " is used twice in this scene"});
    };
    reviewNames("objects", scene.objects);
    reviewNames("actors", scene.actors);
    reviewNames("charges", scene.charges);
    reviewNames("pickups", scene.pickups);
    reviewNames("weather", scene.weather);

    for (const auto& [name, object] : scene.objects) {
        if (object.shape == Shape::Hull)
            reviewHull(object, path / "objects" / name, problems);
        else if (object.shape == Shape::Mesh)
            reviewMesh(object, document.meshes, path / "objects" / name, problems);
    }
    std::set<std::pair<std::string, std::string>> pairings;
    for (const auto& [name, actor] : scene.actors)
        if (pairings.emplace(actor.machine, actor.character).second)
            reviewThinker(document, actor, path / "actors" / name, problems);
    for (const auto& [name, charge] : scene.charges)
        if (charge.time.value_or(0) > scene.duration + tolerance)
            problems.push_back(
                {path / "charges" / name / "time", "time is past the scene's duration, so it never goes off", warning});
    reviewStoreys(document, scene, path / "grids", problems);
    for (const auto& [name, link] : scene.links) {
        reviewLinkEnd(document, scene, link.from, path / "links" / name / "from", problems);
        reviewLinkEnd(document, scene, link.to, path / "links" / name / "to", problems);
    }
    for (std::size_t i = 0; i < scene.script.size(); ++i)
        reviewAction(scene, scene.script[i], path / "script" / i, problems);
}

} // namespace

void addThingProblems(const Document& document, const Path& thing, std::vector<Problem>& problems) {
    const std::string& table = thing.key(0);
    if (table == "grids")
        reviewGrid(document.grids.at(thing.name()), thing, problems);
    else if (table == "weapons")
        reviewWeapon(document, thing, problems);
    else if (table == "attachments")
        reviewAttachment(document.attachments.at(thing.name()), thing, problems);
    else if (table == "characters")
        reviewCharacter(document.characters.at(thing.name()), thing, problems);
    else if (table == "machines")
        reviewMachine(document, thing, problems);
    else if (table == "scenes")
        reviewScene(document, thing, problems);
    else if (table == "checks")
        addCheckProblems(document, thing, problems);
}

} // namespace sightline
