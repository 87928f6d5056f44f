#include "core/edit/weapon_edits.h"

#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline {

AddedThings withVariantOf(Document document, const std::string& fitting) {
    const std::vector<std::string> names = fittingNames(document, fitting);
    const auto fitted = fittedWeapon(document, fitting);
    const std::string name = freeName(
        document, {"weapons"},
        names.size() == 1 ? fitting
                          : fmt::format("{} with {}", names.front(), fmt::join(std::span{names}.subspan(1), ", ")));
    Weapon variant = fitted ? *fitted : document.weapons.at(names.front());
    variant.basedOn = fitting;
    static_cast<Noted&>(variant) = {};
    variant.overrides = {};
    document.weapons.push_back({name, std::move(variant)});
    return {std::move(document), {{"weapons", name}}};
}

std::vector<std::string> withFitted(const Document& document, std::vector<std::string> fitted,
                                    const std::string& attachment) {
    if (std::ranges::count(fitted, attachment) > 0)
        return fitted;
    const std::string& slot = document.attachments.at(attachment).slot;
    std::erase_if(
        fitted, [&](const std::string& other) { return !slot.empty() && document.attachments.at(other).slot == slot; });
    fitted.push_back(attachment);
    return fitted;
}

AddedThings withPart(Document document, const std::string& character, Shape shape) {
    Character& body = document.characters.edit(character);
    body.parts = body.hitboxes();
    Form form{.shape = shape, .position = snapped(Vec3{body.radius + 0.15, body.height * 0.65, 0}, 0.01)};
    if (shape == Shape::Box)
        form.size = {0.15, 0.5, 0.15};
    else
        form.radius = 0.08;
    if (shape == Shape::Capsule)
        form.height = 0.6;

    const Path table{"characters", character, "parts"};
    const std::string name = freeName(document, table, "part");
    document.characters.edit(character).parts.push_back({name, {form}});
    return {std::move(document), {table / name}};
}

AddedThings withHumanParts(Document document, const std::string& character) {
    Character& body = document.characters.edit(character);
    // Widths are in radii, and heights in shares of the whole.
    const auto scaled = [size = Vec3{body.radius, body.height, body.radius}](Vec3 shares) {
        return snapped(shares * size, 0.001);
    };
    const auto leg = [&](double side) {
        return BodyPart{{.position = scaled({side * 0.4, 0.23, 0}), .size = scaled({0.65, 0.46, 0.7})}, 0.75};
    };
    const auto arm = [&](double side) {
        return BodyPart{{.position = scaled({side * 0.82, 0.66, 0}), .size = scaled({0.36, 0.36, 0.45})}, 0.75};
    };
    body.parts = {
        {"head",
         {{.shape = Shape::Sphere, .position = scaled({0, 0.93, 0}), .radius = snapped(body.height * 0.07, 0.001)}, 2}},
        {"body", {{.position = scaled({0, 0.66, 0}), .size = scaled({1.28, 0.4, 0.9})}}},
        {"left arm", arm(-1)},
        {"right arm", arm(1)},
        {"left leg", leg(-1)},
        {"right leg", leg(1)}};
    return {std::move(document), {{"characters", character}}};
}

} // namespace sightline
