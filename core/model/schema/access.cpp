#include "core/model/schema/access.h"

#include "core/model/schema/locate.h"
#include "core/model/schema/reader.h"
#include "core/model/schema/writing.h"

namespace sightline {
namespace {

enum class EntryChange : std::uint8_t { Add, AddIfAbsent, Remove, Rename };

template <schema::Table T>
void changeEntry(T& table, const Path& entry, EntryChange change, const std::string& newName) {
    const auto index = table.indexOf(entry.name());
    if (index && change == EntryChange::Remove)
        table.erase(*index);
    else if (index && change == EntryChange::Rename)
        table.edit(*index).name = newName;
    else if (!index && !entry.name().empty() && (change == EntryChange::Add || change == EntryChange::AddIfAbsent))
        table.push_back({entry.name(), schema::standardEntry(table, entry.name())});
}

template <schema::List T>
void changeEntry(T& list, const Path& entry, EntryChange change, const std::string& /*newName*/) {
    const std::size_t* position = entry.position();
    if (!position || *position > list.size())
        return;
    const bool present = *position < list.size();
    const auto where = [&] {
        if constexpr (schema::isA<T, SharedList>)
            return *position;
        else
            return list.begin() + static_cast<std::ptrdiff_t>(*position);
    }();
    if (change == EntryChange::Add || (change == EntryChange::AddIfAbsent && !present))
        list.insert(where, typename T::value_type{});
    else if (change == EntryChange::Remove && present)
        list.erase(where);
}

Document withEntryChanged(Document document, const Path& entry, EntryChange change, const std::string& newName = {}) {
    schema::locate(document, entry.parent(), [&](const auto& container) {
        if constexpr (requires { changeEntry(container.node, entry, change, newName); })
            changeEntry(container.node, entry, change, newName);
    });
    return document;
}

} // namespace

Value documentToValue(const Document& document) {
    return schema::write(document);
}

Result<Document> documentFromValue(const Value& value) {
    return withValue({}, {}, value);
}

std::optional<Value> valueAt(const Document& document, const Path& path) {
    std::optional<Value> value;
    schema::locate(document, path, [&]<class T>(const schema::Located<const T>& found) {
        // A variant's record must not lean on its parent, but a terrain's must on its symbol.
        value = schema::write(found.node, std::same_as<T, Terrain> ? found.standard : T{});
    });
    return value;
}

Result<Document> withValue(Document document, const Path& path, const Value& value) {
    document = withEntryChanged(std::move(document), path, EntryChange::AddIfAbsent);
    Status status = Error{.place = path.text(), .cause = "there is no such field"};
    schema::locate(document, path, [&]<class T>(const schema::Located<T>& found) {
        found.node = std::same_as<T, Terrain> ? found.standard : T{};
        status = schema::Reader{path}.read(value, found.node);
    });
    if (!status)
        return status.error();
    return document;
}

Document withDefault(Document document, const Path& path) {
    schema::locate(document, path, [](const auto& found) { found.node = found.standard; });
    return document;
}

Document withEntry(Document document, const Path& entry) {
    return withEntryChanged(std::move(document), entry, EntryChange::Add);
}

Document withoutEntry(Document document, const Path& entry) {
    return withEntryChanged(std::move(document), entry, EntryChange::Remove);
}

Document withEntryName(Document document, const Path& entry, const std::string& name) {
    return withEntryChanged(std::move(document), entry, EntryChange::Rename, name);
}

} // namespace sightline
