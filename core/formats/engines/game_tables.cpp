#include "core/formats/engines/game_tables.h"

#include "core/base/text.h"
#include "core/combat/damage.h"
#include "core/model/attachments.h"
#include "core/model/schema/access.h"
#include "core/model/state_chart.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Private notes, paths of files and what only the editor uses stay behind.
bool isForGames(const Path& field) {
    constexpr auto others =
        std::to_array<std::string_view>({"notes", "extra", "based_on", "columns", "source", "file", "part", "grids",
                                         "seed", "breakpoint", "folded", "any_position"});
    return std::ranges::count(others, field.name()) == 0 && (field.key(0) != "machines" || field.name() != "position");
}

/// Returns nothing for a list or a table of things, which have a table of their own.
std::optional<GameColumn::Type> typeOfEntries(const Document& document, const Property& container) {
    using enum GameColumn::Type;
    const Path entry = container.kind == Kind::List ? container.path / std::size_t{0} : container.path / "blank";
    const Property sample = *propertyAt(withEntry(document, entry), entry);
    if (sample.kind == Kind::Record)
        return container.path.name() == "parts" ? std::optional{Shares} : std::nullopt;
    if (sample.kind == Kind::Vector)
        return sample.parts == 2 ? Pairs : Points;
    if (container.kind == Kind::List)
        return Names;
    return sample.kind == Kind::Number ? Shares : Settings;
}

void addColumnsOf(const Property& field, const std::string& key, GameTable& table) {
    using enum GameColumn::Type;
    const std::string_view unit = symbolOf(field.field->unit);
    const auto add = [&](GameColumn::Type type, const std::string& suffix = {}) -> GameColumn& {
        const std::string help = fmt::format("{}{}", field.field->help, unit.empty() ? "" : fmt::format(" ({})", unit));
        return table.columns.emplace_back(GameColumn{key + suffix, type, help, GameColumn::Role::Field, field.path});
    };
    if (!isForGames(field.path))
        return;
    if (field.optional && field.kind != Kind::Choice)
        table.columns.push_back({"has_" + key, Flag, fmt::format("False stands for: {}.", field.field->whenUnset),
                                 GameColumn::Role::Has, field.path});
    switch (field.kind) {
    case Kind::Record:
        if (field.value.isNull())
            table.blanks = *withValue(table.blanks, field.path, Value::Object{});
        for (const Property& inner : propertiesIn(table.blanks, field.path))
            addColumnsOf(inner, key + '_' + inner.path.name(), table);
        break;
    case Kind::Flag:
        add(Flag);
        break;
    case Kind::Whole:
        add(Whole);
        break;
    case Kind::Number:
        add(Number);
        break;
    case Kind::Vector:
        for (int part = 0; part < field.parts; ++part)
            add(Number, {'_', "xyz"[part]}).part = part;
        break;
    case Kind::Curve:
        add(Text, "_curve").role = GameColumn::Role::Curve;
        break;
    case Kind::List:
    case Kind::Table:
        if (const auto type = typeOfEntries(table.blanks, field))
            add(*type);
        break;
    default:
        add(field.field->syntax == Syntax::Actions ? Names : Text);
    }
}

GameTable gameTableOf(const char* key, std::string_view noun, const Path& blank) {
    using enum GameColumn::Role;
    constexpr GameColumn::Type text = GameColumn::Type::Text;
    GameTable table{key, std::string{noun}, blank, withEntry(withEntry({}, blank.first(2)), blank)};
    table.columns = {
        {"id", text, "The name, as an identifier.", Id},
        {"display_name", text, blank.position() ? "Its place in the order of trying." : "The name.", Name}};
    if (const std::string owner{nounFor(blank.first(2))}; blank.size() > 2)
        table.columns.push_back({owner, text, fmt::format("The {} that it is in.", owner), Owner});
    if (blank.size() > 2 && table.ownerKey() == "machines")
        table.columns.push_back(
            {"parent", text, "The state that it is in. With none, it is the machine's own.", Parent});
    if (table.key == "weapons")
        table.columns.insert(
            table.columns.end(),
            {{"based_on", text, "The weapon that it is made from. This row has all the values in any case.", Base},
             {"attachments", GameColumn::Type::Names, "Those that are fitted to that weapon.", Attachments}});
    for (const Property& field : propertiesIn(table.blanks, blank))
        addColumnsOf(field, field.path.name(), table);
    return table;
}

void addLoadout(Document& document, const std::string& name) {
    if (auto fitted = document.weapons.find(name) ? Error{} : fittedWeapon(document, name)) {
        fitted->basedOn.clear();
        fitted->overrides = {};
        document.weapons.push_back({name, *std::move(fitted)});
    }
}

} // namespace

std::vector<Path> GameTable::thingsIn(const Document& document) const {
    std::vector<Path> things;
    for (const std::string& name : namesIn(document, {ownerKey()})) {
        const Path owner{ownerKey(), name};
        if (blank.size() == 2) {
            things.push_back(owner);
        } else if (ownerKey() != "machines") {
            for (const std::string& inner : namesIn(document, owner / blank.key(2)))
                things.push_back(owner / blank.key(2) / inner);
        } else if (const StateChart chart{document.machines.at(name), owner}; blank.position()) {
            std::ranges::transform(chart.transitions(), std::back_inserter(things), &StateChart::Edge::path);
        } else {
            std::ranges::transform(chart.states(), std::back_inserter(things), &StateChart::Node::path);
        }
    }
    return things;
}

std::span<const GameTable> gameTables() {
    static const std::vector<GameTable> tables = [] {
        std::vector<GameTable> all;
        for (const char* key :
             {"weapons", "explosives", "characters", "materials", "attachments", "machines", "scenes"})
            all.push_back(gameTableOf(key, nounFor({key, "blank"}), {key, "blank"}));
        all.push_back(gameTableOf("hitboxes", "hitbox", {"characters", "blank", "parts", "blank"}));
        all.push_back(gameTableOf("states", "state", {"machines", "blank", "states", "blank"}));
        all.push_back(gameTableOf("transitions", "transition", {"machines", "blank", "any", std::size_t{0}}));
        for (const char* key : {"markers", "pickups", "actors", "charges", "links"})
            all.push_back(
                gameTableOf(key, nounFor({"scenes", "blank", key, "blank"}), {"scenes", "blank", key, "blank"}));
        return all;
    }();
    return tables;
}

std::string gameTableNamedBy(const Document& document, const Property& field) {
    const Path table = tableReferredTo(document, field).value_or(Path{});
    return !table.empty() && (table.size() == 1 || table.name() == "states") ? table.name() : "";
}

Document spelledOut(const Document& design) {
    Document document = design;
    for (const auto& [name, character] : design.characters) {
        std::ranges::for_each(character.weapons, std::bind_front(addLoadout, std::ref(document)));
        if (character.parts.empty())
            document.characters.edit(name).parts = character.hitboxes();
    }
    for (const auto& [name, scene] : design.scenes) {
        for (const auto& actor : scene.actors)
            std::ranges::for_each(actor.value.weapons, std::bind_front(addLoadout, std::ref(document)));
        for (const auto& pickup : scene.pickups)
            addLoadout(document, pickup.value.weapon);
    }
    for (const auto& [name, weapon] : Named<Weapon>{document.weapons})
        for (const auto& character : document.characters)
            for (const NamedEntry<BodyPart>& part : character.value.parts)
                if (const double own = partMultiplier(weapon, character.value.parts, part);
                    own != part.value.multiplier)
                    document.weapons.edit(name).partMultipliers.edit(part.name) = own;
    return document;
}

std::string pascalCase(std::string_view key) {
    std::string name;
    for (const std::string_view word : split(key, '_'))
        name.append(1, static_cast<char>(word.front() - 'a' + 'A')).append(word.substr(1));
    return name;
}

} // namespace sightline
