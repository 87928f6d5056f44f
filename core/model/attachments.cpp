#include "core/model/attachments.h"

#include "core/base/text.h"
#include "core/model/schema/access.h"
#include "core/model/schema/field_path.h"
#include "core/model/validate/field_rules.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// A weapon alone in a document, where its fields can be reached by name.
class WeaponBuilder {
public:
    explicit WeaponBuilder(Weapon weapon) {
        weapon.basedOn.clear();
        m_document.weapons.push_back({m_path.name(), std::move(weapon)});
    }

    Status set(std::string_view field, const Value& value) {
        const auto path = resolvePath(m_document, field, m_path);
        return path ? replace(*path, value) : path.error();
    }

    Status change(std::string_view field, double factor, double addend) {
        const auto path = resolvePath(m_document, field, m_path);
        if (!path)
            return path.error();
        auto property = propertyAt(m_document, *path);
        if (!property || property->value.isNull())
            return success; // As the speed of a hitscan: there is nothing to change.
        const auto changed = [&](const Value& number) {
            const double result = *number.number() * factor + addend;
            return property->kind == Kind::Whole ? std::round(result) : result;
        };
        Value& value = property->value;
        if (value.number())
            return replace(*path, changed(value));
        if (!value.list() || property->kind == Kind::Any) // A list in `extra` may hold anything.
            return Error{.place = path->text(), .cause = "only a number or a curve can be added to or scaled"};
        for (Value& item : *value.list()) {
            Value& number = item.list() ? (*item.list())[1] : item;
            number = changed(number);
            for (std::size_t slope = 3; item.list() && slope < item.list()->size(); ++slope)
                if (Value& given = (*item.list())[slope]; given.number())
                    given = *given.number() * factor;
        }
        return replace(*path, value);
    }

    [[nodiscard]] Result<Weapon> finished() const {
        std::optional<Error> error;
        forEachSetProperty(m_document, m_path, [&](const Property& property) {
            if (auto fault = faultOf(property))
                error = Error{.place = property.path.text(), .cause = std::move(*fault)};
        });
        if (error)
            return *error;
        const Weapon& weapon = m_document.weapons[0].value;
        ProblemCollector problems;
        addWeaponProblems(weapon, {}, problems);
        const auto problem = std::ranges::find_if(problems.found, &Problem::isError);
        return problem == problems.found.end() ? Result<Weapon>{weapon} : Error{.cause = problem->cause};
    }

private:
    Status replace(const Path& path, const Value& value) {
        auto changed = withValue(m_document, path, value);
        if (!changed)
            return changed.error();
        m_document = *std::move(changed);
        return success;
    }

    Path m_path{"weapons", "fitted"};
    Document m_document;
};

void addFlattened(Named<Value>& sets, const std::string& field, const Value& value) {
    static const Document blank{.weapons = {{"weapon", {}}}};
    const auto path = resolvePath(blank, field, {"weapons", "weapon"});
    const auto group = path && value.object() ? propertyAt(blank, *path) : std::nullopt;
    // An empty one turns on a group that can be off, such as homing.
    if (!group || !group->isContainer() || (group->optional && value.object()->empty())) {
        sets.edit(field) = value;
        return;
    }
    for (const auto& [key, member] : *value.object())
        addFlattened(sets, fmt::format("{}.{}", field, key), member);
}

Curve stretched(Curve curve, double factor) {
    for (CurveKey& key : curve.keys) {
        key.x *= factor;
        for (auto* slope : {&key.in, &key.out})
            if (*slope)
                **slope /= factor;
    }
    return curve;
}

/// Returns the names of a weapon, of those that it is based on, and of the attachments that those come with.
std::pair<std::vector<std::string>, std::vector<std::string>> lineageOf(const Document& document, std::string name) {
    std::vector<std::string> weapons;
    std::vector<std::string> attachments;
    for (const Weapon* weapon = document.weapons.find(name); weapon && std::ranges::count(weapons, name) == 0;
         weapon = document.weapons.find(name)) {
        const std::vector<std::string> base = fittingNames(document, weapon->basedOn);
        weapons.push_back(std::exchange(name, base.front()));
        attachments.insert(attachments.end(), base.begin() + 1, base.end());
    }
    return {weapons, attachments};
}

std::vector<std::string> takenSlots(const Document& document, const std::string& weapon) {
    std::vector<std::string> slots = lineageOf(document, weapon).second;
    for (std::string& name : slots)
        name = document.attachments.findOrDefault(name).slot;
    return slots;
}

/// What fits a weapon fits its variants too.
bool fits(const Document& document, const Attachment& attachment, const std::string& weapon) {
    const std::vector<std::string> names = lineageOf(document, weapon).first;
    return attachment.fits.empty() || std::ranges::any_of(attachment.fits, [&](const std::string& taker) {
               return isOfClass(document.weapons.findOrDefault(weapon), taker) || std::ranges::count(names, taker) > 0;
           });
}

} // namespace

std::vector<std::string> fittingNames(const Document& document, std::string_view fitting) {
    const std::vector<std::string_view> pieces = split(fitting, '+');
    const auto firstPieces = [&](std::size_t count) {
        return fmt::format("{}", fmt::join(std::span{pieces}.first(count), "+"));
    };
    std::size_t count = pieces.size();
    while (count > 1 && !document.weapons.find(firstPieces(count)))
        --count;
    std::vector<std::string> names{firstPieces(count)};
    names.insert(names.end(), pieces.begin() + static_cast<std::ptrdiff_t>(count), pieces.end());
    return names;
}

std::string fittingOf(std::string weapon, std::span<const std::string> attachments) {
    for (const std::string& attachment : attachments)
        weapon += '+' + attachment;
    return weapon;
}

Attachment withSetsFlattened(Attachment attachment) {
    for (const auto& [field, value] : std::exchange(attachment.set, {}))
        addFlattened(attachment.set, field, value);
    return attachment;
}

Result<Weapon> withAttachments(const Weapon& weapon, std::span<const Attachment> attachments) {
    if (attachments.empty())
        return weapon;
    WeaponBuilder builder{weapon};
    Status status = success;
    const auto applyAll = [&](auto table, auto apply) {
        for (const Attachment& attachment : attachments)
            for (const auto& [field, amount] : attachment.*table)
                if (status)
                    status = apply(field, amount);
    };
    for (const Attachment& attachment : attachments)
        for (const Attachment flat = withSetsFlattened(attachment); const auto& [field, value] : flat.set)
            status = status ? builder.set(field, value) : status;
    applyAll(&Attachment::add, [&](const auto& field, double addend) { return builder.change(field, 1, addend); });
    applyAll(&Attachment::scale, [&](const auto& field, double factor) { return builder.change(field, factor, 0); });
    if (!status)
        return status.error();
    auto fitted = builder.finished();
    if (fitted)
        for (const Attachment& attachment : attachments)
            fitted->damage = stretched(fitted->damage, attachment.rangeScale);
    return fitted;
}

std::vector<std::string> weaponClasses(const Document& document) {
    std::vector<std::string> classes;
    for (const auto& entry : document.weapons)
        if (!entry.value.weaponClass.empty() &&
            std::ranges::none_of(classes, [&](const std::string& each) { return isOfClass(entry.value, each); }))
            classes.push_back(entry.value.weaponClass);
    return classes;
}

bool isOfClass(const Weapon& weapon, std::string_view weaponClass) {
    return lowered(weapon.weaponClass) == lowered(weaponClass);
}

bool takesAttachment(const Document& document, const std::string& weapon, const std::string& attachment) {
    const Attachment& part = document.attachments.findOrDefault(attachment);
    return fits(document, part, weapon) &&
           (part.slot.empty() || std::ranges::count(takenSlots(document, weapon), part.slot) == 0);
}

Result<Weapon> fittedWeapon(const Document& document, std::string_view fitting) {
    const std::vector<std::string> names = fittingNames(document, fitting);
    const Weapon* weapon = document.weapons.find(names.front());
    if (!weapon)
        return Error{.cause = "there is no weapon " + quote(names.front()) +
                              didYouMean(names.front(), document.weapons.names())};

    if (names.size() == 1)
        return *weapon;
    std::vector<std::string> slots = takenSlots(document, names.front());
    std::vector<Attachment> attachments;
    for (const std::string& name : std::span{names}.subspan(1)) {
        const Attachment* attachment = document.attachments.find(name);
        if (!attachment)
            return Error{.cause =
                             "there is no attachment " + quote(name) + didYouMean(name, document.attachments.names())};
        if (!fits(document, *attachment, names.front()))
            return Error{.cause = fmt::format("{} does not fit {}; it fits only {}", quote(name), quote(names.front()),
                                              fmt::join(attachment->fits, ", "))};
        if (!attachment->slot.empty() && std::ranges::count(slots, attachment->slot) > 0)
            return Error{
                .cause = fmt::format("{} has two attachments in the slot {}", quote(fitting), quote(attachment->slot))};
        slots.push_back(attachment->slot);
        attachments.push_back(*attachment);
    }
    return withAttachments(*weapon, attachments);
}

} // namespace sightline
