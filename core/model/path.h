#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace sightline {

/// Where a thing or a field is in a document, such as weapons.rifle.damage[1].
class Path {
public:
    /// A key or a name, or a position in a list.
    using Step = std::variant<std::string, std::size_t>;

    Path() = default;
    Path(std::initializer_list<Step> steps) : m_steps(steps) {}

    [[nodiscard]] std::span<const Step> steps() const { return m_steps; }
    [[nodiscard]] std::size_t size() const { return m_steps.size(); }
    [[nodiscard]] bool empty() const { return m_steps.empty(); }

    /// The key or name at `depth`. Empty for a list position, and past the end.
    [[nodiscard]] const std::string& key(std::size_t depth) const;
    [[nodiscard]] const std::string& name() const { return key(size() - 1); }
    /// The last step, if it is a list position.
    [[nodiscard]] const std::size_t* position() const;

    [[nodiscard]] Path first(std::size_t count) const;
    [[nodiscard]] Path parent() const { return first(size() - 1); }
    [[nodiscard]] bool startsWith(const Path& prefix) const;
    /// With the prefix `from` replaced by `to`, or unchanged if it starts otherwise.
    [[nodiscard]] Path moved(const Path& from, const Path& to) const;
    [[nodiscard]] std::string text() const;

    void push(Step step) { m_steps.push_back(std::move(step)); }
    void pop() { m_steps.pop_back(); }

    friend Path operator/(Path path, Step step) {
        path.push(std::move(step));
        return path;
    }
    bool operator==(const Path&) const = default;
    bool operator<(const Path& other) const { return m_steps < other.m_steps; }

private:
    std::vector<Step> m_steps;
};

} // namespace sightline
