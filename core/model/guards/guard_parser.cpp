#include "core/base/text.h"
#include "core/model/guards/guard.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace sightline {
namespace {

using Op = Guard::Op;

struct Infix {
    std::string_view symbol;
    Op op;
    int precedence;
};

// "<=" comes before "<", so that the first match is the longest.
constexpr auto infixes = std::to_array<Infix>({
    {"||", Op::Or, 1},
    {"&&", Op::And, 2},
    {"==", Op::Equal, 3},
    {"!=", Op::NotEqual, 3},
    {"<=", Op::LessOrEqual, 4},
    {">=", Op::GreaterOrEqual, 4},
    {"<", Op::Less, 4},
    {">", Op::Greater, 4},
    {"+", Op::Add, 5},
    {"-", Op::Subtract, 5},
    {"*", Op::Multiply, 6},
    {"/", Op::Divide, 6},
});

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isNameLetter(char letter) {
    const bool beyondAscii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isDigit(letter) ||
           beyondAscii;
}

/// Precedence climbing. Each method appends the terms that it reads, so the last term is what it just read.
class GuardParser {
public:
    GuardParser(std::string_view text, const Named<double>& variables) : m_text(text), m_variables(variables) {}

    Result<Guard> parse() && {
        if (rest().empty())
            return Guard{};
        if (auto status = expression(1, 0); !status)
            return status.error();
        if (!rest().empty())
            return expected("an operator such as &&, || or ==");
        std::vector<double> values;
        m_guard.holds({}, values);
        const std::vector<bool> constant = m_guard.constancy();
        for (const std::size_t divisor : m_guard.zeroDivisors(values))
            if (constant[divisor])
                return Error{.cause =
                                 fmt::format("division by zero at character {}", m_guard.terms[divisor].begin + 1)};
        return std::move(m_guard);
    }

private:
    Status expression(int lowestPrecedence, std::size_t depth) {
        const std::size_t begin = m_text.size() - rest().size();
        Status status = operand(depth);
        while (status) {
            const auto* infix =
                std::ranges::find_if(infixes, [&](const Infix& each) { return rest().starts_with(each.symbol); });
            if (infix == infixes.end() || infix->precedence < lowestPrecedence)
                break;
            accept(infix->symbol);
            const std::size_t left = last();
            status = expression(infix->precedence + 1, depth);
            add({.op = infix->op, .left = left, .right = last(), .begin = begin});
        }
        return status;
    }

    Status operand(std::size_t depth) {
        if (depth > limits::nesting)
            return Error{.cause = fmt::format("the guard nests past the limit of {}", limits::nesting)};
        const std::size_t begin = m_text.size() - rest().size();
        for (const auto& [symbol, op] : {std::pair{"!", Op::Not}, std::pair{"-", Op::Negate}}) {
            if (!accept(symbol))
                continue;
            Status status = operand(depth + 1);
            add({.op = op, .left = last(), .right = last(), .begin = begin});
            return status;
        }
        if (accept("("))
            return expressionThen(")", depth);
        if (!rest().empty() && (isDigit(rest().front()) || rest().front() == '.'))
            return number();
        if (!rest().empty() && isNameLetter(rest().front()))
            return nameOrCall(depth);
        return expected("a number, a name or a bracket");
    }

    Status expressionThen(std::string_view closer, std::size_t depth) {
        if (auto status = expression(1, depth + 1); !status)
            return status;
        return accept(closer) ? Status{success} : expected(quote(closer));
    }

    Status number() {
        Guard::Term term{.begin = m_at};
        const auto [end, error] = std::from_chars(m_text.data() + m_at, m_text.data() + m_text.size(), term.constant);
        if (error != std::errc{})
            return expected("a number");
        m_at = static_cast<std::size_t>(end - m_text.data());
        add(term);
        return success;
    }

    Status nameOrCall(std::size_t depth) {
        const std::size_t begin = m_at;
        while (m_at < m_text.size() && isNameLetter(m_text[m_at]))
            ++m_at;
        const std::string_view name = m_text.substr(begin, m_at - begin);
        for (const auto& [word, op] : {std::pair{"min", Op::Min}, std::pair{"max", Op::Max}, std::pair{"abs", Op::Abs}})
            if (name == word && accept("("))
                return call(op, begin, depth);

        if (const auto* sense = std::ranges::find(senseInfos, name, &SenseInfo::name); sense != senseInfos.end())
            add({.op = Op::Sense, .sense = static_cast<Sense>(sense - senseInfos.begin()), .begin = begin});
        else if (const double* variable = m_variables.find(name))
            add({.op = Op::Variable, .constant = *variable, .begin = begin});
        else
            return unknown(name);
        return success;
    }

    Status call(Op function, std::size_t begin, std::size_t depth) {
        Status status = expressionThen(function == Op::Abs ? ")" : ",", depth);
        const std::size_t first = last();
        if (status && function != Op::Abs)
            status = expressionThen(")", depth);
        add({.op = function, .left = first, .right = last(), .begin = begin});
        return status;
    }

    [[nodiscard]] Error unknown(std::string_view name) const {
        std::vector<std::string> known = m_variables.names();
        for (const SenseInfo& sense : senseInfos)
            known.emplace_back(sense.name);
        return {.cause = "unknown name " + quote(name) + didYouMean(name, known)};
    }

    Error expected(std::string_view wanted) {
        const std::string found = rest().empty() ? "the guard ends" : "found " + quote(rest());
        return {.cause = fmt::format("expected {} at character {}, but {}", wanted, m_at + 1, found)};
    }

    std::string_view rest() {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_text.substr(m_at);
    }

    bool accept(std::string_view symbol) {
        const bool found = rest().starts_with(symbol);
        m_at += found ? symbol.size() : 0;
        return found;
    }

    void add(Guard::Term term) {
        term.end = m_at;
        m_guard.terms.push_back(term);
    }
    [[nodiscard]] std::size_t last() const { return m_guard.terms.size() - 1; }

    std::string_view m_text;
    const Named<double>& m_variables;
    std::size_t m_at = 0;
    Guard m_guard;
};

} // namespace

Result<Guard> parseGuard(std::string_view text, const Named<double>& variables) {
    return GuardParser{text, variables}.parse();
}

} // namespace sightline
