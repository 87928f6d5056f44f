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
        Not,
        And,
        Or
    };

    struct Term {
        Op op = Op::Constant;
        double constant = 0;
        Sense sense = Sense::Time;
        std::size_t left = 0; ///< Operands, as indices of earlier terms.
        std::size_t right = 0;
        std::size_t begin = 0; ///< Its stretch of the source text.
        std::size_t end = 0;
    };

    std::vector<Term> terms; ///< The last is the whole. With none, the guard is true.

    /// Leaves each term's value in `values`, which a caller may reuse to save allocations.
    bool holds(const Senses& senses, std::vector<double>& values) const;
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

/// `variables` are a character's, and compile to constants.
Result<Guard> parseGuard(std::string_view text, const Named<double>& variables);

} // namespace sightline
