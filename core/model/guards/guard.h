#pragma once

#include "core/base/named.h"
#include "core/base/result.h"
#include "core/model/senses.h"

#include <cstdint>
#include <span>

namespace sightline {

/// What is not a number, such as 0 / 0, is false.
constexpr bool isTrue(double value) {
    return value < 0 || value > 0;
}

/// A compiled `when`.
struct Guard {
    enum class Op : std::uint8_t {
        Constant,
        Variable,
        Sense,
        Negate,
        Abs,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        Chance,
        Not,

        And,
        Or
    };

    struct Term {
        Op op = Op::Constant;
        double constant = 0;      ///< For a variable, the value that it was compiled with.
        std::size_t variable = 0; ///< Its place among those.
        Sense sense = Sense::Time;
        std::size_t left = 0; ///< Operands, as indices of earlier terms.
        std::size_t right = 0;
        std::size_t begin = 0; ///< Its stretch of the source text.
        std::size_t end = 0;
    };

    std::vector<Term> terms; ///< The last is the whole. With none, the guard is true.

    std::uint64_t luck = 0; ///< Guards that differ in this roll their own dice for `chance`.

    /// Leaves each term's value in `values`, which a caller may reuse to save allocations. `variables` are the present
    /// values of those that it was compiled with, if they may have changed.
    bool holds(const Senses& senses, std::vector<double>& values, std::span<const double> variables = {}) const;
    /// The terms that && and || join, in the order written: what a designer would check one by one.
    [[nodiscard]] std::vector<std::size_t> conditions() const;
    [[nodiscard]] bool uses(Sense sense) const;
    /// Whether a term is true or false, rather than a number.
    [[nodiscard]] bool isTruthValued(std::size_t term) const {
        return terms[term].op >= Op::Less || (terms[term].op == Op::Sense && infoOf(terms[term].sense).isFlag);
    }
    /// For each term, whether it has no name in it.
    [[nodiscard]] std::vector<bool> constancy() const;
    /// The terms that were divided by, and were 0 among `values`.
    [[nodiscard]] std::vector<std::size_t> zeroDivisors(const std::vector<double>& values) const;
};

/// A compiled `name = value`.
struct Assignment {
    std::size_t variable = 0; ///< Its place among those that it was compiled with.
    Guard value;              ///< It has no terms if the text is empty, and then nothing is assigned.
};

/// A variable whose name begins with this is shared by a team.
inline constexpr std::string_view teamPrefix = "team.";

/// A team's variable that `variables` lacks reads as 0.
Result<Guard> parseGuard(std::string_view text, const Named<double>& variables);
Result<Assignment> parseAssignment(std::string_view text, const Named<double>& variables);
/// Returns the names in a guard or an assignment, as views of it, whether or not it can be parsed.
std::vector<std::string_view> namesInExpression(std::string_view text);

} // namespace sightline
