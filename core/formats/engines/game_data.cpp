#include "core/formats/engines/game_data.h"

#include "core/base/text.h"
#include "core/model/schema/access.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

using ColumnType = GameTable::Type;

std::string idStemOf(const std::string& name) {
    constexpr std::size_t longest = 60;
    std::string stem = lowered(name.substr(0, longest));
    std::ranges::replace_if(
        stem, [](char each) { return (each < 'a' || each > 'z') && (each < '0' || each > '9'); }, '_');
    return stem;
}

/// For each of a table's names. They differ even where letter case is ignored, as in Unreal and on most disks. A
/// checksum tells like ones apart, since a count would pass a deleted thing's id to another.
std::vector<std::string> idsIn(const Document& document, const std::string& table) {
    const std::vector<std::string> names = namesIn(document, {table});
    std::map<std::string, int> uses;
    for (const std::string& name : names)
        ++uses[idStemOf(name)];
    std::vector<std::string> ids;
    for (const std::string& name : names) {
        const std::string stem = idStemOf(name);
        const bool isAmbiguous = (uses[stem] > 1 && stem != name) || characterCount(name) < name.size();
        boost::crc_32_type checksum;
        checksum.process_bytes(name.data(), name.size());
        ids.push_back(
            isAmbiguous || stem.empty() || stem == "none" ? fmt::format("{}_{:08x}", stem, checksum.checksum()) : stem);
    }
    return ids;
}

std::string curveId(const Path& thing, const std::string& id, std::string_view field) {
    return fmt::format("{}_{}_{}", nounFor(thing), id, field);
}

Value pairOf(const Value& vector) {
    return Value::Object{{"x", (*vector.list())[0]}, {"y", (*vector.list())[1]}};
}

/// Returns the id of the row that a field names, or else the name as it is.
std::string idNamedBy(const Document& document, const Property& field, const std::string& name) {
    const auto table = tableReferredTo(document, field);
    const std::vector<std::string> names =
        table && table->size() == 1 ? namesIn(document, *table) : std::vector<std::string>{};
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? name
                                : idsIn(document, table->name())[static_cast<std::size_t>(found - names.begin())];
}

/// Lists one thing's cells, and the columns that they belong to, which are the same for every thing of a table.
class RowMaker {
public:
    RowMaker(Document document, const Path& thing, const std::string& id)
        : m_document(std::move(document)), m_thing(thing), m_id(id) {
        add({"id", ColumnType::Text, "The name, as an identifier."}, id);
        add({"display_name", ColumnType::Text, "The name."}, thing.name());
        addFieldsOf(thing, "");
    }

    std::vector<GameTable::Column> columns;
    Value::List cells;

private:
    void add(GameTable::Column column, Value cell) {
        columns.push_back(std::move(column));
        cells.push_back(std::move(cell));
    }

    void addFieldsOf(const Path& record, const std::string& prefix) {
        for (const Property& field : propertiesIn(m_document, record))
            if (const std::string& key = field.path.name();
                key != "notes" && key != "extra" && key != "based_on" && key != "columns")
                addField(field, prefix + key);
    }

    void addField(const Property& field, const std::string& key) {
        const std::string_view unit = symbolOf(field.field->unit);
        const auto column = [&](ColumnType type, const std::string& suffix = {}) {
            return GameTable::Column{
                key + suffix, type,
                fmt::format("{}{}", field.field->help, unit.empty() ? "" : fmt::format(" ({})", unit))};
        };
        const bool isSet = !field.value.isNull();
        if (field.optional && field.kind != Kind::Choice)
            add({"has_" + key, ColumnType::Flag, fmt::format("False stands for: {}.", field.field->whenUnset)}, isSet);
        switch (field.kind) {
        case Kind::Record:
            if (!isSet)
                m_document = *withValue(m_document, field.path, Value::Object{});
            return addFieldsOf(field.path, key + '_');
        case Kind::Flag:
            return add(column(ColumnType::Flag), field.value);
        case Kind::Whole:
        case Kind::Number:
            return add(column(field.kind == Kind::Whole ? ColumnType::Whole : ColumnType::Number),
                       isSet ? field.value : Value{0});
        case Kind::Vector:
            for (std::size_t part = 0; part < field.value.list()->size(); ++part)
                add(column(ColumnType::Number, {'_', "xyz"[part]}), (*field.value.list())[part]);
            return;
        case Kind::Curve:
            return add(column(ColumnType::Text, "_curve"), curveId(m_thing, m_id, key));
        case Kind::List:
        case Kind::Table:
            add(column(field.kind == Kind::List ? ColumnType::Pairs : ColumnType::Shares), entriesOf(field));
            if (key == "parts")
                add({"parts_armor", ColumnType::Shares, "The parts that have armour of their own, with how much."},
                    partArmor());
            return;
        default:
            return add(column(ColumnType::Text), field.value.text()
                                                     ? Value{idNamedBy(m_document, field, *field.value.text())}
                                                     : Value{isSet ? field.value.summary() : ""});
        }
    }

    /// Of a body part, its multiplier.
    [[nodiscard]] Value entriesOf(const Property& container) const {
        Value::List entries;
        for (const Property& entry : propertiesIn(m_document, container.path))
            entries.push_back(
                container.kind == Kind::List
                    ? pairOf(entry.value)
                    : Value::Object{{"name", idNamedBy(m_document, entry, entry.path.name())},
                                    {"value", entry.isContainer() ? *valueAt(m_document, entry.path / "multiplier")
                                                                  : entry.value}});
        return entries;
    }

    [[nodiscard]] Value partArmor() const {
        Value::List entries;
        for (const auto& [name, part] : m_document.characters.at(m_thing.name()).parts)
            if (part.armor)
                entries.emplace_back(Value::Object{{"name", name}, {"value", *part.armor}});
        return entries;
    }

    Document m_document;
    const Path& m_thing;
    const std::string& m_id;
};

} // namespace

std::vector<GameCurve> gameCurves(const Document& document) {
    std::vector<GameCurve> curves;
    const std::vector<std::string> weaponIds = idsIn(document, "weapons");
    for (auto id = weaponIds.begin(); const auto& [name, weapon] : document.weapons)
        curves.push_back({curveId({"weapons", name}, *id++, "damage"), name, weapon.damage});
    const std::vector<std::string> explosiveIds = idsIn(document, "explosives");
    for (auto id = explosiveIds.begin(); const auto& [name, explosive] : document.explosives) {
        for (const auto& [key, curve] :
             {std::pair{"damage", explosive.damage}, {"duration", explosive.duration}, {"impulse", explosive.impulse}})
            curves.push_back({curveId({"explosives", name}, *id, key), name, curve});
        ++id;
    }
    return curves;
}

std::vector<SlopedKey> slopedKeys(const Curve& curve, double gap) {
    std::vector<SlopedKey> keys{{curve.keys.front().x, curve.keys.front().y}};
    for (std::size_t index = 0; index + 1 < curve.keys.size(); ++index) {
        const CurveKey& next = curve.keys[index + 1];
        const auto [leaving, arriving] = curve.slopesAfter(index);
        keys.back().out = leaving;
        const double edge = std::min<double>(next.x - gap, std::nextafter(static_cast<float>(next.x), -INFINITY));
        if (curve.keys[index].mode == CurveMode::Step && next.y != keys.back().y && edge > keys.back().x)
            keys.push_back({edge, keys.back().y});
        keys.push_back({next.x, next.y, arriving});
    }
    return keys;
}

Value GameTable::toValue() const {
    Value::List objects;
    for (const Value::List& row : rows) {
        Value::Object members;
        for (std::size_t index = 0; index < columns.size(); ++index)
            members.push_back({columns[index].key, row[index]});
        objects.emplace_back(std::move(members));
    }
    return objects;
}

std::vector<GameTable> gameTables(const Document& document) {
    std::vector<GameTable> tables;
    for (const std::string key : {"weapons", "explosives", "characters", "materials"}) {
        const Path blank{key, "blank"};
        GameTable& table = tables.emplace_back(
            GameTable{key, std::string{nounFor(blank)}, RowMaker{withEntry({}, blank), blank, {}}.columns});
        const std::vector<std::string> ids = idsIn(document, key);
        for (auto id = ids.begin(); const std::string& name : namesIn(document, {key}))
            table.rows.push_back(RowMaker{document, {key, name}, *id++}.cells);
    }
    return tables;
}

std::string pascalCase(std::string_view key) {
    std::string name;
    for (const std::string_view word : split(key, '_'))
        name.append(1, static_cast<char>(word.front() - 'a' + 'A')).append(word.substr(1));
    return name;
}

} // namespace sightline
