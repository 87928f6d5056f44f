#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/path.h"
#include "core/model/schema/enum_words.h"
#include "core/model/schema/shapes.h"

#include <fmt/format.h>

#include <cmath>

namespace sightline::schema {

/// Turns Values into the document's types. A record keeps what it holds in the fields that the Value leaves out.
/// It refuses what cannot be held: an unknown key, a wrong type, a count past a limit. The rest is for findProblems.
class Reader {
public:
    explicit Reader(Path place = {}) : m_place(std::move(place)) {}

    Status read(const Value& value, bool& flag) const { return take(value, value.flag(), flag, "true or false"); }
    Status read(const Value& value, double& number) const { return take(value, value.number(), number, "a number"); }
    Status read(const Value& value, std::string& text) const {
        if (!value.isNull())
            return take(value, value.text(), text, "text in quotes");
        text.clear();
        return success;
    }
    static Status read(const Value& value, Value& any) {
        any = value;
        return success;
    }
    static Status read(const Value& value, std::optional<Value>& any) {
        any = value;
        return success;
    }
    Status read(const Value& value, Curve& curve);
    Status read(const Value& value, CurveKey& key);

    template <std::signed_integral T>
    Status read(const Value& value, T& whole) const {
        const double* number = value.number();
        if (!number || *number != std::trunc(*number))
            return expected("a whole number", value);
        // Past 2^53 a file's whole number no longer survives as a double.
        const double largest = std::min(static_cast<double>(std::numeric_limits<T>::max()), 0x1p53 - 1);
        if (std::abs(*number) > largest)
            return refuse(fmt::format("{} is past the limit of {}", *number, largest));
        whole = static_cast<T>(*number);
        return success;
    }

    template <class T>
        requires std::is_enum_v<T>
    Status read(const Value& value, T& choice) const {
        const auto index = readChoice(value, wordsOf<T>);
        if (!index)
            return index.error();
        choice = static_cast<T>(*index);
        return success;
    }

    template <Vector T>
    Status read(const Value& value, T& vector) {
        const Value::List* parts = value.list();
        if (!parts || std::ssize(*parts) != T::length())
            return expected(fmt::format("a list of {} numbers", T::length()), value);
        for (std::size_t i = 0; i < parts->size(); ++i)
            if (auto status = readAt(i, (*parts)[i], vector[static_cast<int>(i)]); !status)
                return status;
        return success;
    }

    template <Optional T>
    Status read(const Value& value, T& maybe) {
        if (!value.isNull())
            return read(value, maybe ? *maybe : maybe.emplace());
        maybe.reset();
        return success;
    }

    template <List T>
    Status read(const Value& value, T& list) {
        if (!value.list())
            return expected("a list", value);
        list = {};
        for (const Value& source : *value.list()) {
            typename T::value_type item{};
            if (auto status = readAt(list.size(), source, item); !status)
                return status;
            list.push_back(std::move(item));
        }
        return success;
    }

    template <Table T>
    Status read(const Value& value, T& table) {
        if (!value.object())
            return expected("an object of things by name", value);
        table = {};
        for (const auto& [name, source] : *value.object()) {
            if (name.empty())
                return refuse("a name cannot be empty");
            auto thing = standardEntry(T{}, name);
            if (auto status = readAt(name, source, thing); !status)
                return status;
            table.push_back({name, std::move(thing)});
        }
        if constexpr (std::same_as<T, Named<Weapon>>)
            return inherit(value, table);
        return success;
    }

    template <Record T>
    Status read(const Value& value, T& record) {
        if (auto status = checkMembers(value, infosOf<T>()); !status)
            return status;
        Status status = success;
        forEachField<T>([&](const auto& field) {
            if (const Value* source = value.find(field.key); source && status)
                status = readAt(std::string{field.key}, *source, record.*field.member);
        });
        return status;
    }

private:
    template <Record T>
    static std::span<const FieldInfo* const> infosOf() {
        static const auto infos = [] {
            std::vector<const FieldInfo*> all;
            forEachField<T>([&](const FieldInfo& field) { all.push_back(&field); });
            return all;
        }();
        return infos;
    }

    template <class T>
    Status readAt(Path::Step step, const Value& value, T& node) {
        m_place.push(std::move(step));
        Status status = read(value, node);
        m_place.pop();
        return status;
    }

    template <class T>
    Status take(const Value& value, const T* content, T& node, std::string_view wanted) const {
        if (!content)
            return expected(wanted, value);
        node = *content;
        return success;
    }

    /// Reads each variant again, over what it inherits.
    Status inherit(const Value& source, Named<Weapon>& weapons);
    [[nodiscard]] Status checkMembers(const Value& value, std::span<const FieldInfo* const> fields) const;
    Result<std::size_t> readChoice(const Value& value, std::span<const std::string_view> choices) const;
    [[nodiscard]] Error expected(std::string_view wanted, const Value& found) const;
    [[nodiscard]] Error refuse(std::string cause) const { return {.place = m_place.text(), .cause = std::move(cause)}; }

    Path m_place;
};

} // namespace sightline::schema
