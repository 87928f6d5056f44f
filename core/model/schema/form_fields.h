#pragma once

#include "core/model/form.h"
#include "core/model/schema/field.h"

namespace sightline::schema {

template <Shape... Shapes>
inline constexpr InactiveWhen<Form> unlessShape{"shape is one that does not use it",
                                                [](const Form& form) { return ((form.shape != Shapes) && ...); }};

inline constexpr std::tuple formFields{
    Field{"shape", &Form::shape, "Shape", "The kind of solid."},
    Field{"position", &Form::position, "Position", "Its centre: east, up and south.", Unit::Metres, coordinates},
    Field{"rotation", &Form::rotation, "Rotation", "Yaw, pitch and roll.", Unit::Degrees},
    Field{"size", &Form::size, "Size", "A box's full lengths.", Unit::Metres, extent, unlessShape<Shape::Box>},
    Field{"radius", &Form::radius, "Radius", "From the centre, or from the axis.", Unit::Metres, extent,
          unlessShape<Shape::Sphere, Shape::Cylinder, Shape::Capsule>},
    Field{"height", &Form::height, "Height", "From end to end.", Unit::Metres, extent,
          unlessShape<Shape::Cylinder, Shape::Capsule>},
    Field{"points", &Form::points, "Points", "The points that a hull wraps.", Unit::Metres, coordinates,
          unlessShape<Shape::Hull>},
    Field{"file", &Form::file, "File", "A mesh file, relative to the document.", unlessShape<Shape::Mesh>},
    Field{"scale", &Form::scale, "Scale", "Multiplies the mesh's size.", Unit::Times, positive,
          unlessShape<Shape::Mesh>},
    Field{"part", &Form::part, "Piece", "One named piece of the mesh file.", Unset{"all"}, unlessShape<Shape::Mesh>},
};

} // namespace sightline::schema
