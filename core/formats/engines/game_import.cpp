#include "core/formats/engines/game_import.h"

#include "core/edit/curve_edits.h"
#include "core/formats/engines/game_row_index.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/grids/optional_members.h"
#include "core/io/json.h"
#include "core/model/limits.h"
#include "core/model/problems.h"
#include "core/model/resolve.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "core/model/validate/field_rules.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sightline {
namespace {

/// An engine holds floats, and Unreal writes six decimals of them.
bool isSameInEngine(const Value& one, const Value& other) {
    if (one.number() && other.number())
        return std::abs(*one.number() - *other.number()) <= 6e-7 + 2e-7 * std::abs(*one.number());
    if (one.list() && other.list())
        return std::ranges::equal(*one.list(), *other.list(), isSameInEngine);
    if (!one.object() || !other.object())
        return one == other;
    return one.object()->size() == other.object()->size() &&
           std::ranges::all_of(*one.object(), [&](const Value::Member& each) {
               return isSameInEngine(each.value, memberIn(other, each.key));
           });
}

enum class RowChoice : std::uint8_t { All, Edited };

/// Of a thing that the design has, it takes only the cells that were edited after the export. So the others undo no
/// later work, a variant goes on following its parent, and a curve keeps its own keys.
class RowImporter {
public:
    RowImporter(const Document& design, const GameFiles& files, const GameRowIndex& index)
        : m_present(spelledOut(design)), m_files(files), m_index(index), m_result{design} {}

    Status takeTable(const GameTable& table, RowChoice wanted) {
        const GameFiles::Table& source = m_files.tables.findOrDefault(table.key);
        for (const GameFiles::Row* row : parentsFirst(source)) {
            if (wanted == RowChoice::Edited && !isEdited(table, *row))
                continue;
            const Document before = document();
            m_thing = m_index.thingOf(*row);
            if (const Status taken = takeRow(table, *row); !taken)
                return Error{source.file, row->place + (taken.error().place.empty() ? "" : ", " + taken.error().place),
                             taken.error().cause};
            document() = resolved(before, document(), CopyEdits::ToOverrides);
            if (document() != before && std::ranges::count(m_result.things, m_thing.first(2)) == 0)
                m_result.things.push_back(m_thing.first(2));
        }
        return success;
    }

    AddedThings finish(std::vector<std::string>& warnings) && {
        for (const auto& [name, character] : Named<Character>{document().characters})
            if (character.parts == Named<BodyPart>{{"body", {character.capsule()}}} && !m_present.characters.find(name))
                document().characters.edit(name).parts = {};
        warnings.insert(warnings.end(), m_warnings.begin(), m_warnings.end());
        return std::move(m_result);
    }

private:
    Document& document() { return m_result.document; }

    static std::vector<const GameFiles::Row*> parentsFirst(const GameFiles::Table& table) {
        std::map<std::string, std::string> parents;
        std::vector<const GameFiles::Row*> rows;
        for (const GameFiles::Row& row : table.rows) {
            parents[textIn(row.cells, "id")] = textIn(row.cells, "based_on");
            rows.push_back(&row);
        }
        std::ranges::stable_sort(rows, {}, [&](const GameFiles::Row* row) {
            std::size_t depth = 0;
            for (std::string id = textIn(row->cells, "based_on"); !id.empty() && depth < limits::nesting;
                 id = parents[id])
                ++depth;
            return depth;
        });
        return rows;
    }

    [[nodiscard]] bool isEdited(const GameColumn& column, const GameFiles::Row& row) const {
        const Value& cell = memberIn(row.cells, column.key);
        if (row.exported.isNull())
            return true;
        if (column.role == GameColumn::Role::Curve && !cell.isNull()) {
            const Curve* curve = m_files.curves.find(lowered(textIn(row.cells, column.key)));
            const Curve* exported = m_files.exportedCurves.find(textIn(row.exported, column.key));
            if (exported && (curve ? !isSameCurve(*curve, *exported) : !m_files.curves.empty()))
                return true;
        }
        // A spreadsheet's cells lose the spaces at their ends.
        if (cell.text())
            return trimmed(*cell.text()) != trimmed(textIn(row.exported, column.key));
        return !cell.isNull() && !isSameInEngine(memberIn(row.exported, column.key), cell);
    }

    [[nodiscard]] bool isEdited(const GameTable& table, const GameFiles::Row& row) const {
        return std::ranges::any_of(table.columns, [&](const GameColumn& column) { return isEdited(column, row); });
    }

    Status takeRow(const GameTable& table, const GameFiles::Row& row) {
        const Path owner = m_thing.first(2);
        if (owner.name().empty() || (!m_thing.position() && m_thing.name().empty()))
            return Error{.cause = "a name is needed"};
        if (table.ownerKey() == "scenes" && !propertyAt(document(), owner))
            return warn(fmt::format("the scene {} is left out, since the design has no level of that name",
                                    quote(owner.name())));
        if (owner != m_thing && !propertyAt(document(), owner))
            return Error{.cause = "there is no " + std::string{nounFor(owner)} + ' ' + quote(owner.name()) +
                                  didYouMean(owner.name(), namesIn(document(), owner.parent()))};
        if (propertyAt(m_present, owner) && !isEdited(table, row))
            return success;
        if (isLoadout(table, row))
            return isEdited(table, row)
                       ? warn(fmt::format("the row of the loadout {} is left out; change its weapon or its attachments",
                                          quote(m_thing.name())))
                       : success;
        return takeCells(table, row);
    }

    [[nodiscard]] bool isLoadout(const GameTable& table, const GameFiles::Row& row) const {
        return table.key == "weapons" &&
               m_index.baseOf(row.exported.isNull() ? row.cells : row.exported) == m_thing.name();
    }

    Status takeCells(const GameTable& table, const GameFiles::Row& row) {
        const Path owner = m_thing.first(2);
        if (table.key == "hitboxes" && m_present.characters.find(owner.name()))
            document().characters.edit(owner.name()).parts = document().characters.at(owner.name()).hitboxes();
        const bool isNew = !propertyAt(m_present, m_thing);
        document() = isNew ? withEntry(std::move(document()), m_thing) : document();
        if (!propertyAt(document(), m_thing))
            return Error{.cause = "the state that it is in, or a transition before it, is missing"};
        m_unset.reset();
        for (const GameColumn& column : table.columns)
            if (const Status taken = takeCell(table, column, row, isNew); !taken)
                return Error{.place = column.key, .cause = taken.error().cause};
        return success;
    }

    Status warn(std::string warning) {
        m_warnings.insert(std::move(warning));
        return success;
    }

    Status takeCell(const GameTable& table, const GameColumn& column, const GameFiles::Row& row, bool isNew) {
        using enum GameColumn::Role;
        const Value& cell = memberIn(row.cells, column.key);
        const Path field = table.fieldOf(column, m_thing);
        const bool isUnset = m_unset && field.startsWith(*m_unset);
        const bool isKnownEdit = !row.exported.isNull() && isEdited(column, row);
        // A number that has only been switched on keeps the value in its column.
        const bool isSwitchedOn = column.role == Field && memberIn(row.cells, "has_" + column.key) == Value{true} &&
                                  memberIn(row.exported, "has_" + column.key) == Value{false};
        if (column.role == Has && !isUnset && cell == Value{false})
            m_unset = field;
        if (cell.isNull() || !(isNew || isSwitchedOn || isEdited(column, row)) ||
            (m_files.chosen == "curves" && column.role != Curve))
            return success;
        if (isKnownEdit && column.identifies())
            return warn(fmt::format("the new {} of {} is left out; rename or move it in the design", column.key,
                                    m_thing.text()));
        if (isKnownEdit && isUnset)
            return warn(fmt::format("the new {} of {} is left out, since its has_ column is false", column.key,
                                    m_thing.text()));
        return column.identifies() || isUnset ? success : takeValue(column, row, field);
    }

    Status takeValue(const GameColumn& column, const GameFiles::Row& row, const Path& field) {
        using enum GameColumn::Role;
        const Value& cell = memberIn(row.cells, column.key);
        if (column.role == Base || column.role == Attachments)
            return takeBase(m_index.baseOf(row.cells));
        if (column.role == Has)
            return takePresence(field, cell);
        if (column.role == Curve)
            return takeCurve(field, cell.text() ? *cell.text() : cell.summary());
        if (field.name() == "parts" && cell.list())
            return takeMultipliers(field, *cell.list(), listIn(row.exported, column.key));
        return column.part ? takePart(field, *column.part, cell) : takeField(field, column, cell);
    }

    Status takeField(const Path& field, const GameColumn& column, const Value& cell) {
        if (column.isList() && !cell.list())
            return Error{.cause = "expected a list, but found " + cell.summary()};

        const Value value = fieldValueOf(*propertyAt(knowing(field), field), column, cell);
        return isSameInEngine(*valueAt(knowing(field), field), value) ? success : set(field, value);
    }

    /// Returns the document that a cell is compared with.
    const Document& knowing(const Path& field) { return propertyAt(m_present, field) ? m_present : document(); }

    Status takeBase(const std::string& base) {
        const Document before = document();
        if (base == knowing(m_thing).weapons.at(m_thing.name()).basedOn)
            return success;
        document().weapons.edit(m_thing.name()).basedOn = base;
        document() = resolved(before, document(), CopyEdits::ToOverrides);
        return success;
    }

    Status takePresence(const Path& field, const Value& cell) {
        if (!cell.flag())
            return Error{.cause = "expected true or false, but found " + cell.summary()};
        const Property known = *propertyAt(knowing(field), field);
        const bool isSet = *cell.flag();
        // The field's own column sets a number.
        if (isSet != known.value.isNull() || (isSet && known.kind != Kind::Record))
            return success;
        return set(field, isSet ? Value{Value::Object{}} : Value{});
    }

    Status takeCurve(const Path& field, const std::string& id) {
        const Curve* curve = m_files.curves.find(lowered(id));
        if (!curve)
            return warn(fmt::format("the curve {} is not beside the table, so it is left as it is", quote(id)));
        if (isSameCurve(*curve, curveAt(knowing(field), field)))
            return success;
        return set(field, *valueAt(withCurve(knowing(field), field, *curve), field));
    }

    Status takePart(const Path& field, std::size_t part, const Value& cell) {
        const Property known = *propertyAt(knowing(field), field);
        if (known.value.list() && isSameInEngine(known.value.list()->at(part), cell))
            return success;
        Value vector = propertyAt(document(), field).value_or(known).value;
        if (!vector.list())
            vector = Value::List(static_cast<std::size_t>(known.parts), Value{1});
        vector.list()->at(part) = cell;
        return set(field, vector);
    }

    /// The table of hitboxes brings the parts themselves.
    Status takeMultipliers(const Path& parts, const Value::List& shares, std::span<const Value> exported) {
        const std::vector<std::string> names = namesIn(m_present, parts);
        for (const Value& share : shares) {
            if (std::ranges::any_of(exported, std::bind_front(isSameInEngine, share)))
                continue;
            const std::string& name = textIn(share, "name");
            const auto part = std::ranges::count(names, name) > 0 ? std::ranges::find(names, name)
                                                                  : std::ranges::find(names, lowered(name), lowered);
            if (part == names.end() && !names.empty() && !isInHitboxTable(name))
                std::ignore = warn(fmt::format("the multiplier of {} is left out, since {} has no such part",
                                               quote(name), quote(m_thing.name())));
            if (part == names.end())
                continue;
            const Path field = parts / *part / "multiplier";
            const Value& multiplier = memberIn(share, "value");
            if (!multiplier.number())
                return Error{.cause = fmt::format("the part {} needs a number", quote(name))};
            const bool isEdited =
                propertyAt(document(), field) && !isSameInEngine(*valueAt(m_present, field), multiplier);
            if (Status taken = isEdited ? set(field, multiplier) : success; !taken)
                return taken;
        }
        return success;
    }

    [[nodiscard]] bool isInHitboxTable(const std::string& part) const {
        return std::ranges::any_of(m_files.tables.findOrDefault("hitboxes").rows, [&](const GameFiles::Row& row) {
            return textIn(row.cells, "display_name") == part;
        });
    }

    Value fieldValueOf(const Property& field, const GameColumn& column, const Value& cell) {
        using enum GameColumn::Type;
        const GameColumn::Type type = column.type;
        if (!column.isList())
            return type == Text ? valueOfText(field, cell) : cell;
        Value::List items;
        Value::Object members;
        for (const Value& entry : *cell.list()) {
            Property inner = field;
            inner.path.push(textIn(entry, "name"));
            inner.kind = type == Settings ? Kind::Any : Kind::Text;
            if (type == Names)
                items.push_back(valueOfText(inner, entry));
            else if (type == Shares)
                members.push_back(
                    {m_index.nameOf(gameTableNamedBy(document(), inner), inner.path.name()), memberIn(entry, "value")});
            else if (type == Settings)
                members.push_back({inner.path.name(), valueOfText(inner, memberIn(entry, "value"))});
            else
                items.emplace_back(Value::List{memberIn(entry, "x"), memberIn(entry, "y")});
            if (type == Points)
                items.back().list()->push_back(memberIn(entry, "z"));
        }
        if (field.kind == Kind::Table)
            return members;
        return field.kind == Kind::Any && items.size() == 1 ? items.front() : Value{items};
    }

    Value valueOfText(const Property& field, const Value& cell) {
        if (!cell.text())
            return cell;
        if (field.kind == Kind::Choice && field.optional && cell.text()->empty())
            return {};
        if (const auto choice = std::ranges::find(field.choices, lowered(trimmed(*cell.text())), lowered);
            choice != field.choices.end())
            return *choice;
        const auto json = field.kind == Kind::Any ? parseJson(*cell.text()) : Error{};
        return json ? *json : Value{m_index.nameOf(gameTableNamedBy(document(), field), *cell.text())};
    }

    Status set(const Path& field, const Value& value) {
        auto changed = withValue(document(), field, value);
        if (!changed)
            return changed.error();
        if (const auto fault = faultWithin(*changed, field))
            return Error{.cause = *fault};
        document() = *std::move(changed);
        return success;
    }

    Document m_present; ///< It is the design before the import, with every inherited value filled in.
    const GameFiles& m_files;
    const GameRowIndex& m_index;
    AddedThings m_result;
    std::set<std::string> m_warnings;
    Path m_thing;
    std::optional<Path> m_unset; ///< The columns of this field and of those in it are passed over.
};

Result<AddedThings> withTables(const Document& design, const GameFiles& files, RowChoice wanted,
                               std::vector<std::string>& warnings) {
    const GameRowIndex index{files};
    RowImporter importer{design, files, index};
    // Weapons are made with attachments, so those come first.
    for (const bool areAttachments : {true, false})
        for (const GameTable& table : gameTables())
            if (files.isChosen(table) && (table.key == "attachments") == areAttachments)
                if (const Status taken = importer.takeTable(table, wanted); !taken)
                    return taken.error();
    return std::move(importer).finish(warnings);
}

/// Returns the design that all the tables give, whichever of them was chosen.
Result<AddedThings> designBeside(GameFiles files) {
    files.chosen.clear();
    for (const GameTable& table : gameTables())
        if (!files.tables.find(table.ownerKey()) && files.tables.find(table.key))
            files.tables.edit(table.key) = {};
    std::vector<std::string> unwanted;
    return withTables({}, files, RowChoice::All, unwanted);
}

} // namespace

Result<AddedThings> withGameFiles(const Document& design, const GameFiles& files, std::vector<std::string>& warnings) {
    warnings = files.warnings;
    const auto whole = files.chosen.empty() ? AddedThings{} : designBeside(files);
    if (!whole)
        return whole.error();
    // A variant cannot be worked out without its attachments.
    Document supplied = design;
    for (const auto& [name, attachment] : files.chosen == "weapons" ? whole->document.attachments : Named<Attachment>{})
        if (!supplied.attachments.find(name))
            supplied.attachments.push_back({name, attachment});
    auto imported = withTables(supplied, files, RowChoice::All, warnings);
    if (!imported)
        return imported;
    for (const Path& thing : imported->things)
        imported->document = withNeedsOf(imported->document, Document{imported->document}, thing, whole->document);
    const std::vector<Problem> known = findProblems(design);
    for (const Problem& problem : findProblems(imported->document))
        if (problem.isError() && std::ranges::count(known, problem) == 0)
            warnings.push_back(problem.toError().message());
    return imported;
}

std::optional<std::string> editsAtRisk(const Document& design, const GameFiles& files) {
    std::vector<std::string> leftOut = files.warnings;
    const auto imported = withTables(design, files, RowChoice::Edited, leftOut);
    if (!imported)
        return imported.error().message();
    if (!imported->things.empty())
        return "its tables have been edited. To keep those edits, import them";
    if (!leftOut.empty())
        return "its tables have an edit that cannot be imported: " + leftOut.front();
    return std::nullopt;
}

} // namespace sightline
