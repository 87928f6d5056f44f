#include "core/model/guards/guard.h"

#include "core/base/math.h"
#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sightline {
namespace {

double applied(Guard::Op op, double a, double b) {
    using enum Guard::Op;
    const auto truth = [](bool holds) { return holds ? 1.0 : 0.0; };
    const bool equal = a == b || std::abs(a - b) <= tolerance;
    switch (op) {
    case Constant:
    case Variable:
    case Sense:
    case Chance:
        return a;
    case Negate:
        return -a;
    case Abs:
        return std::abs(a);
    case Add:
        return a + b;
    case Subtract:
        return a - b;
    case Multiply:
        return a * b;
    case Divide:
        return a / b;
    case Min:
        return std::min(a, b);
    case Max:
        return std::max(a, b);
    case Less:
        return truth(a < b && !equal);
    case LessOrEqual:
        return truth(a < b || equal);
    case Greater:
        return truth(a > b && !equal);
    case GreaterOrEqual:
        return truth(a > b || equal);
    case Equal:
        return truth(equal);
    case NotEqual:
        return truth(!equal);
    case Not:
        return truth(!isTrue(a));
    case And:
        return truth(isTrue(a) && isTrue(b));
    case Or:
        return truth(isTrue(a) || isTrue(b));
    }
    return 0;
}

/// It follows from the tick's `random`, so that the debugger can roll it again.
double rollFor(const Senses& senses, std::uint64_t luck, std::size_t term) {
    RandomStream dice{std::bit_cast<std::int64_t>(senses[Sense::Random]), {}, "chance"};
    dice.skip(luck << 32U | term);
    return dice.unit();
}

} // namespace

bool Guard::holds(const Senses& senses, std::vector<double>& values, std::span<const double> variables) const {
    values.clear();
    for (const Term& term : terms) {
        if (term.op == Op::Sense)
            values.push_back(senses[term.sense]);
        else if (term.op == Op::Variable && term.variable < variables.size())
            values.push_back(variables[term.variable]);
        else if (term.op == Op::Constant || term.op == Op::Variable)
            values.push_back(term.constant);
        else if (term.op == Op::Chance)
            values.push_back(rollFor(senses, luck, values.size()) < values[term.left] * senses[Sense::Dt] ? 1 : 0);
        else
            values.push_back(applied(term.op, values[term.left], values[term.right]));
    }
    return values.empty() || isTrue(values.back());
}

std::vector<std::size_t> Guard::conditions() const {
    std::vector<std::size_t> found;
    std::vector<std::size_t> pending;
    if (!terms.empty())
        pending.push_back(terms.size() - 1);
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (const Term& term = terms[index]; term.op == Op::And || term.op == Op::Or)
            pending.insert(pending.end(), {term.right, term.left});
        else
            found.push_back(index);
    }
    return found;
}

bool Guard::uses(Sense sense) const {
    return std::ranges::any_of(terms, [&](const Term& term) { return term.op == Op::Sense && term.sense == sense; });
}

std::vector<bool> Guard::constancy() const {
    std::vector<bool> constant;
    constant.reserve(terms.size());
    for (const Term& term : terms)
        constant.push_back(term.op == Op::Constant ||
                           (term.op != Op::Variable && term.op != Op::Sense && term.op != Op::Chance &&
                            constant[term.left] && constant[term.right]));
    return constant;
}

std::vector<std::size_t> Guard::zeroDivisors(const std::vector<double>& values) const {
    std::vector<std::size_t> divisors;
    for (const Term& term : terms)
        if (term.op == Op::Divide && values[term.right] == 0)
            divisors.push_back(term.right);
    return divisors;
}

} // namespace sightline
