#include "core/model/schema/type_of.h"

namespace sightline::schema {

template <Shape... Shapes>
constexpr InactiveWhen<Form> unlessShape{"shape is one that does not use it",
                                         [](const Form& form) { return ((form.shape != Shapes) && ...); }};

Fields withFormFields(const Fields& own) {
    Fields fields{
        {"shape", &Form::shape, "Shape", "The kind of solid."},
        {"position", &Form::position, "Position", "Its centre: east, up and south.", Unit::Metres, coordinates,
         Spatial::Point},
        {"rotation", &Form::rotation, "Rotation", "Yaw, pitch and roll.", Unit::Degrees},
        {"size", &Form::size, "Size", "Its full lengths. A room's are those of its outside.", Unit::Metres, extent,
         unlessShape<Shape::Box, Shape::Room, Shape::Stairs>},
        {"thickness", &Form::thickness, "Thickness", "Of a room's floor, walls and ceiling.", Unit::Metres, extent,
         unlessShape<Shape::Room>},
        {"steps", &Form::steps, "Steps", "They rise towards the stairs' own forward.", between(1, limits::steps),
         Unset{"each 0.2 m at most"}, unlessShape<Shape::Stairs>},
        {"radius", &Form::radius, "Radius", "From the centre, or from the axis.", Unit::Metres, extent,
         unlessShape<Shape::Sphere, Shape::Cylinder, Shape::Capsule>},
        {"height", &Form::height, "Height", "From end to end.", Unit::Metres, extent,
         unlessShape<Shape::Cylinder, Shape::Capsule>},
        {"points", &Form::points, "Points", "The points that a hull wraps.", Unit::Metres, coordinates,
         unlessShape<Shape::Hull>},
        {"file", &Form::file, "File", "A mesh file, relative to the document.", unlessShape<Shape::Mesh>},
        {"scale", &Form::scale, "Scale", "Multiplies the mesh's size.", Unit::Times, positive,
         unlessShape<Shape::Mesh>},
        {"part", &Form::part, "Piece", "One named piece of the mesh file.", Unset{"all"}, unlessShape<Shape::Mesh>},
        {"mirror", &Form::mirror, "Mirrored", "Reverses the mesh's x.", rare, unlessShape<Shape::Mesh>},
    };
    fields.insert(fields.end(), own.begin(), own.end());
    return fields;
}

} // namespace sightline::schema
