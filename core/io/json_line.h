#pragma once

#include "core/base/math.h"
#include "core/base/result.h"

#include <span>
#include <vector>

namespace sightline {

/// One line of JSON as a flat list of its values. It keeps its room from line to line, which makes it several times
/// as quick as a tree of Values.
class JsonLine {
public:
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };

    /// What a list or an object holds comes straight after it.
    struct Node {
        Kind kind{};
        std::uint32_t size = 1; ///< In nodes, with all that it holds.
        double number = 0;      ///< Or a flag's 0 or 1.
        std::string key;
        std::string text;

        /// The member of an object. Null if it is missing or is null.
        [[nodiscard]] const Node* find(std::string_view name) const;
        /// From three numbers, or from an object with x, y and z.
        [[nodiscard]] std::optional<Vec3> vector() const;

        void forEach(const auto& visit) const {
            for (const Node* part = this + 1; part != this + size; part += part->size)
                visit(*part);
        }
    };

    /// Gives the outermost node, which lasts until the next call. An error's place is a column.
    Result<const Node*> parse(std::string_view text);

private:
    class Builder;

    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_open;
};

} // namespace sightline
