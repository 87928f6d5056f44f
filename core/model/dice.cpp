#include "core/model/dice.h"

#include "core/base/text.h"

#include <cmath>

namespace sightline {

std::optional<Dice> Dice::from(const Value& value) {
    if (value.number())
        return Dice{.factor = *value.number()};
    if (!value.text())
        return std::nullopt;
    const std::string text = lowered(*value.text());
    const auto product = split(text, '*');
    const auto dice = split(product.front(), 'd');
    if (product.size() > 2 || dice.size() != 2)
        return std::nullopt;
    const double count = parseNumber(dice[0]).value_or(0);
    const double sides = parseNumber(dice[1]).value_or(0);
    const double factor = product.size() == 2 ? parseNumber(product[1]).value_or(-1) : 1;
    const auto isCount = [](double number) { return number >= 1 && number <= 10'000 && number == std::floor(number); };
    if (!isCount(count) || !isCount(sides) || factor < 0)
        return std::nullopt;
    return Dice{static_cast<int>(count), static_cast<int>(sides), factor};
}

double Dice::roll(RandomStream& random) const {
    int sum = 0;
    for (int die = 0; die < count; ++die)
        sum += 1 + random.below(sides);
    return sum * factor;
}

} // namespace sightline
