#pragma once

#include "core/model/path.h"
#include "core/model/schema/shapes.h"

namespace sightline::schema {

/// A place in a document, with the value that it has by default.
template <class Node>
struct Located {
    using Type = std::remove_const_t<Node>;

    Node& node;
    const Type& standard;
    const FieldInfo* field = nullptr; ///< An entry of a list or table has its container's. The root has none.
    std::string_view inactiveBecause;
};

template <class Node>
Located<Node> located(Node& node, const std::remove_const_t<Node>& standard, const FieldInfo* field = nullptr,
                      std::string_view inactiveBecause = {}) {
    return {node, standard, field, inactiveBecause};
}

/// An item of a list or table, which is unshared first if it is to be changed.
template <class Container>
auto& itemOf(Container& container, std::size_t index) {
    if constexpr (requires { container.edit(index); })
        return container.edit(index);
    else
        return container[index];
}

struct IsStep {
    const Path::Step& step;

    bool operator()(std::string_view key) const { return step.index() == 0 && std::get<0>(step) == key; }
    bool operator()(std::size_t position) const { return step.index() == 1 && std::get<1>(step) == position; }
};

/// The run of a table's entries among which the wanted ones are.
std::pair<std::size_t, std::size_t> placesToTry(const auto& table, const auto& /*wanted*/) {
    return {0, table.size()};
}
std::pair<std::size_t, std::size_t> placesToTry(const auto& table, const IsStep& wanted) {
    const auto* name = std::get_if<std::string>(&wanted.step);
    const auto index = name ? table.indexOf(*name) : std::nullopt;
    return {index.value_or(0), index ? *index + 1 : 0};
}

/// Calls `visit(step, child)` for each child of `parent` whose step is `wanted`.
template <class Node>
void forChildren(const Located<Node>& parent, const auto& wanted, auto&& visit);

/// A record that is left out shows its defaults, and is added once it is to be changed.
template <class Node>
void forChildrenOfOptional(const Located<Node>& parent, const auto& wanted, auto&& visit) {
    const auto standard = parent.standard.value_or(typename Node::value_type{});
    if constexpr (std::is_const_v<Node>)
        forChildren(located(parent.node ? *parent.node : standard, standard, parent.field), wanted, visit);
    else
        forChildren(located(parent.node ? *parent.node : parent.node.emplace(), standard, parent.field), wanted, visit);
}

template <class Node>
void forChildren(const Located<Node>& parent, const auto& wanted, auto&& visit) {
    using T = typename Located<Node>::Type;
    if constexpr (Record<T>) {
        forEachField<T>([&](const auto& field) {
            if (wanted(field.key))
                visit(field.key, located(parent.node.*field.member, parent.standard.*field.member, &field,
                                         field.inactiveBecause(parent.node)));
        });
    } else if constexpr (Table<T>) {
        const auto [first, end] = placesToTry(parent.node, wanted);
        for (std::size_t i = first; i < end; ++i) {
            if (!wanted(std::string_view{parent.node[i].name}))
                continue;
            auto& entry = itemOf(parent.node, i);
            visit(std::string_view{entry.name},
                  located(entry.value, standardEntry(parent.node, entry.name), parent.field));
        }
    } else if constexpr (List<T>) {
        for (std::size_t i = 0; i < parent.node.size(); ++i)
            if (wanted(i))
                visit(i, located(itemOf(parent.node, i), {}, parent.field));
    } else if constexpr (Optional<T>) {
        if constexpr (Record<typename T::value_type>)
            forChildrenOfOptional(parent, wanted, visit);
    }
}

inline constexpr auto everyChild = [](auto /*step*/) { return true; };

inline Path::Step toStep(std::string_view key) {
    return std::string{key};
}
inline Path::Step toStep(std::size_t position) {
    return position;
}

template <class Node, class Visit>
void descend(const Located<Node>& from, std::span<const Path::Step> steps, Visit& visit) {
    if (steps.empty())
        visit(from);
    else
        forChildren(from, IsStep{steps.front()},
                    [&](auto, const auto& child) { descend(child, steps.subspan(1), visit); });
}

/// Calls `visit` with what is Located at `path`, if anything is.
template <class Root>
void locate(Root& document, const Path& path, auto visit) {
    descend(located(document, {}), path.steps(), visit);
}

} // namespace sightline::schema
