#include "core/formats/report/playtest_shard.h"

namespace sightline {
namespace {

/// Each returns the members that a shard holds of one type, so that writing and reading cannot disagree.
auto membersOf(Moment& each) {
    return std::tie(each.seed, each.time, each.place);
}
auto membersOf(Tally::Key& each) {
    return std::tie(each.kind, each.cell, each.player, each.name);
}
auto membersOf(Tally::Count& each) {
    return std::tie(each.total, each.first);
}
auto membersOf(Tally::Outcome& each) {
    return std::tie(each.seed, each.seconds, each.winner, each.kills, each.fingerprint);
}
auto membersOf(Tally& each) {
    return std::tie(each.outcomes, each.sides, each.counts);
}
auto membersOf(Finding& each) {
    return std::tie(each.kind, each.text, each.figure, each.place, each.thing);
}
auto membersOf(NamedEntry<Vec3>& each) {
    return std::tie(each.name, each.value);
}
auto membersOf(Bounds& each) {
    return std::tie(each.low, each.high);
}
auto membersOf(Vec3& each) {
    return std::tie(each.x, each.y, each.z);
}
auto membersOf(Tally::Cell& each) {
    return std::tie(each[0], each[1], each[2]);
}
auto membersOf(LevelSurvey& each) {
    return std::tie(each.findings, each.spawns, each.pickups, each.weapons, each.floor, each.spacing, each.objectives);
}
auto membersOf(PlaytestShard& each) {
    return std::tie(each.fingerprint, each.runs, each.survey, each.tally);
}
template <class Key, class T>
auto membersOf(std::pair<Key, T>& each) {
    return std::tie(each.first, each.second);
}

template <class T>
concept HasMembers = requires(T& each) { membersOf(each); };

/// What a list or a map holds, in a form that can be changed.
template <class List>
struct ItemOf {
    using Type = std::ranges::range_value_t<List>;
};
template <class Key, class T>
struct ItemOf<std::map<Key, T>> {
    using Type = std::pair<Key, T>;
};

template <class T>
Value packed(T thing) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(thing);
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
        return thing;
    } else if constexpr (HasMembers<T>) {
        return std::apply([](auto&... members) { return Value::List{packed(std::move(members))...}; },
                          membersOf(thing));
    } else {
        Value::List list;
        for (const auto& item : thing)
            list.push_back(packed<typename ItemOf<T>::Type>(item));
        return list;
    }
}

template <class T>
bool unpack(const Value& value, T& thing);

template <class T>
bool unpackList(const Value::List& list, T& thing) {
    if constexpr (HasMembers<T>) {
        auto next = list.begin();
        return std::apply(
            [&](auto&... members) { return list.size() == sizeof...(members) && (unpack(*next++, members) && ...); },
            membersOf(thing));
    } else {
        return std::ranges::all_of(list, [&](const Value& each) {
            typename ItemOf<T>::Type item{};
            const bool isRead = unpack(each, item);
            if constexpr (requires { thing.push_back(item); })
                thing.push_back(std::move(item));
            else
                thing.insert(std::move(item));
            return isRead;
        });
    }
}

template <class T>
bool unpack(const Value& value, T& thing) {
    if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>) {
        const double most = std::is_enum_v<T> ? wordsOf<Finding::Kind>.size() - 1 : sizeof(T) < 8 ? 0x1p32 : 0x1p53;
        if (!value.number() || std::abs(*value.number()) > most || (std::is_enum_v<T> && *value.number() < 0))
            return false;
        if constexpr (std::is_floating_point_v<T>)
            thing = *value.number();
        else
            thing = static_cast<T>(static_cast<std::int64_t>(*value.number()));
        return true;
    } else if constexpr (std::same_as<T, std::string>) {
        thing = value.text() ? *value.text() : "";
        return value.text() != nullptr;
    } else {
        return value.list() && unpackList(*value.list(), thing);
    }
}

/// Returns whether all that the findings look up in a tally is there.
bool isWhole(const Tally& tally) {
    const auto lives = tally.sums(Tally::Kind::Lives, &Tally::Key::name);
    return std::ranges::all_of(tally.counts | std::views::keys, [&](const Tally::Key& key) {
        return tally.sides.contains(key.player) && (key.kind != Tally::Kind::EarlyDeaths || lives.contains(key.name));
    });
}

} // namespace

Value PlaytestShard::toValue() const {
    return packed(*this);
}

std::optional<PlaytestShard> PlaytestShard::from(const Value& value) {
    PlaytestShard shard;
    return unpack(value, shard) && isWhole(shard.tally) && shard.survey.spacing >= 1 ? std::optional{std::move(shard)}
                                                                                     : std::nullopt;
}

} // namespace sightline
