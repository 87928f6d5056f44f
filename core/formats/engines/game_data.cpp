#include "core/formats/engines/game_data.h"

#include "core/base/text.h"
#include "core/edit/curve_edits.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/io/json.h"
#include "core/model/attachments.h"
#include "core/model/schema/access.h"
#include "core/model/things/references.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

std::string idStemOf(const std::string& name) {
    constexpr std::size_t longest = 60;
    std::string stem = lowered(name.substr(0, longest));
    std::ranges::replace_if(
        stem, [](char each) { return (each < 'a' || each > 'z') && (each < '0' || each > '9'); }, '_');
    return stem;
}

/// A transition is known by its state and its number.
std::string rowNameOf(const Path& thing) {
    return thing.position() ? fmt::to_string(*thing.position() + 1) : thing.name();
}

class RowWriter {
public:
    explicit RowWriter(const Document& design) : m_design(design), m_document(spelledOut(design)) {
        std::ranges::for_each(gameTables(), std::bind_front(&RowWriter::giveIds, this));
    }

    GameData data() && {
        for (const GameTable& table : gameTables()) {
            Value::List& rows = m_data.rows.edit(table.key);
            for (const Path& thing : table.thingsIn(m_document)) {
                Value::Object cells;
                for (const GameColumn& column : table.columns)
                    cells.push_back({column.key, cellOf(table, column, thing)});
                rows.emplace_back(std::move(cells));
            }
        }
        for (const auto& [name, scene] : m_design.scenes)
            if (!scene.objects.empty())
                m_data.levels.push_back({"level_" + idOf({"scenes", name}), name});
        return std::move(m_data);
    }

private:
    /// Ids differ even where letter case is ignored, as in Unreal and on most disks. A checksum tells like ones apart,
    /// since a count would pass a deleted thing's id to another.
    void giveIds(const GameTable& table) {
        const auto stemOf = [this](const Path& thing) {
            const Path holder = thing.first(thing.position() ? thing.size() - 2 : 2);
            return (thing.size() == 2 ? "" : idOf(holder) + '_') + idStemOf(rowNameOf(thing));
        };
        const std::vector<Path> things = table.thingsIn(m_document);
        std::map<std::string, int> uses;
        for (const Path& thing : things)
            ++uses[stemOf(thing)];
        for (const Path& thing : things) {
            const std::string stem = stemOf(thing);
            const std::string name = thing.size() == 2 ? thing.name() : thing.text();
            const bool isAmbiguous =
                (uses[stem] > 1 && stem != name) || characterCount(thing.name()) < thing.name().size();
            m_ids[thing] = isAmbiguous || stem.empty() || stem == "none" ? stem + '_' + checksumOf(name) : stem;
        }
    }

    /// A name that no row has stays as it is.
    [[nodiscard]] std::string idOf(const Path& thing) const {
        const auto found = m_ids.find(thing);
        return found == m_ids.end() ? thing.name() : found->second;
    }

    [[nodiscard]] std::string idNamedBy(const Property& field, const std::string& name) const {
        return gameTableNamedBy(m_document, field).empty() ? name : idOf(*tableReferredTo(m_document, field) / name);
    }

    Value cellOf(const GameTable& table, const GameColumn& column, const Path& thing) {
        using enum GameColumn::Role;
        switch (column.role) {
        case Id:
            return idOf(thing);
        case Name:
            return rowNameOf(thing);
        case Owner:
            return idOf(thing.first(2));
        case Parent:
            return thing.size() > 4 ? idOf(thing.first(thing.size() - 2)) : "";
        case Base:
        case Attachments:
            return fittingCell(thing.name(), column.role);
        case Curve:
            return m_data.curves
                .emplace_back(
                    GameData::NamedCurve{fmt::format("{}_{}_{}", table.noun, idOf(thing), column.field.name()),
                                         thing.name(), curveAt(m_document, table.fieldOf(column, thing))})
                .id;
        default:
            const Document& holder = table.key == "characters" ? m_design : m_document;
            const auto field = propertyAt(holder, table.fieldOf(column, thing));
            return field ? fieldCell(holder, *field, column)
                         : fieldCell(table.blanks, *propertyAt(table.blanks, column.field), column);
        }
    }

    [[nodiscard]] Value fittingCell(const std::string& name, GameColumn::Role role) const {
        const Weapon* own = m_design.weapons.find(name);
        const std::vector<std::string> names = fittingNames(m_design, own ? own->basedOn : name);
        if (role == GameColumn::Role::Base)
            return idOf({"weapons", names.front()});
        Value::List attachments;
        for (const std::string& attachment : std::span{names}.subspan(1))
            attachments.emplace_back(idOf({"attachments", attachment}));
        return attachments;
    }

    [[nodiscard]] Value fieldCell(const Document& holder, const Property& field, const GameColumn& column) const {
        using enum GameColumn::Type;
        if (column.role == GameColumn::Role::Has)
            return !field.value.isNull();
        if (column.type == Text)
            return textOf(field);
        if (column.type < Text && field.value.isNull())
            return 0;
        if (column.type < Text)
            return column.part ? field.value.list()->at(*column.part) : field.value;
        if (!field.isContainer())
            return field.value.list() ? *field.value.list() : Value::List{field.value};
        Value::List entries;
        for (const Property& entry : propertiesIn(holder, field.path))
            entries.push_back(entryOf(holder, entry, column.type));
        return entries;
    }

    [[nodiscard]] std::string textOf(const Property& field) const {
        if (field.value.text())
            return idNamedBy(field, *field.value.text());
        return field.value.isNull() ? "" : toJson(field.value);
    }

    [[nodiscard]] Value entryOf(const Document& holder, const Property& entry, GameColumn::Type type) const {
        using enum GameColumn::Type;
        if (type == Names)
            return textOf(entry);
        if (type == Settings)
            return Value::Object{{"name", entry.path.name()}, {"value", textOf(entry)}};
        if (type == Shares) // A body part is given by its multiplier.
            return Value::Object{
                {"name", idNamedBy(entry, entry.path.name())},
                {"value", entry.isContainer() ? *valueAt(holder, entry.path / "multiplier") : entry.value}};
        Value::Object parts;
        for (const Value& part : *entry.value.list())
            parts.push_back({{"xyz"[parts.size()]}, part});
        return parts;
    }

    const Document& m_design;
    Document m_document;
    std::map<Path, std::string> m_ids;
    GameData m_data;
};

} // namespace

GameData GameData::of(const Document& design) {
    return RowWriter{design}.data();
}

Value::Object GameData::toMembers() const {
    Value::List listed;
    for (const NamedCurve& curve : curves) {
        Value::List keys;
        for (const auto& [x, y, in, out] : slopedKeys(curve.curve))
            keys.emplace_back(Value::Object{{"time", x}, {"value", y}, {"inTangent", in}, {"outTangent", out}});
        listed.emplace_back(Value::Object{{"id", curve.id}, {"keys", std::move(keys)}});
    }
    Value::Object members{{"curves", std::move(listed)}};
    for (const auto& [table, things] : rows)
        members.push_back({table, things});
    return members;
}

std::string checksumOf(std::string_view bytes) {
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:08x}", checksum.checksum());
}

} // namespace sightline
