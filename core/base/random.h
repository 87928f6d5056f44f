#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string_view>
#include <utility>

namespace sightline {

/// SplitMix64, keyed by who draws and what for, so that one more actor changes no other's dice.
/// The standard distributions are avoided because they differ between compilers.
class RandomStream {
public:
    RandomStream(std::int64_t seed, std::string_view owner, std::string_view purpose)
        : m_state(static_cast<std::uint64_t>(seed)) {
        absorb(owner);
        absorb(purpose);
    }

    /// Even in [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// Even among 0 to count - 1.
    int below(int count) { return static_cast<int>(unit() * count); }

    /// Two numbers of the standard normal distribution, from two draws.
    std::pair<double, double> normalPair() {
        const double length = std::sqrt(-2 * std::log(1 - unit()));
        const double angle = between(0, 2 * std::numbers::pi);
        return {length * std::cos(angle), length * std::sin(angle)};
    }
    /// As if it had drawn so many numbers.
    void skip(std::uint64_t count) { m_state += count * stride; }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;

    std::uint64_t next() {
        std::uint64_t bits = m_state += stride;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    void absorb(std::string_view word) {
        m_state = next() ^ word.size();
        for (const char letter : word)
            m_state = next() ^ static_cast<unsigned char>(letter);
    }

    std::uint64_t m_state;
};

} // namespace sightline
