#include "core/model/schema/type_of.h"

namespace sightline::schema {

constexpr Range costRange = positiveUpTo(1e9);
constexpr InactiveWhen<Terrain> whenBlocked{"blocked is true", [](const Terrain& terrain) { return terrain.blocked; }};

template <>
Fields fieldsOf<Terrain>() {
    return {
        {"name", &Terrain::name, "Name", "What the palette calls this terrain."},
        {"cost", &Terrain::cost, "Cost", "Multiplies the cost of a step into the cell.", Unit::Times, costRange,
         whenBlocked},
        {"blocked", &Terrain::blocked, "Blocked", "Nothing can enter the cell."},
        {"color", &Terrain::color, "Colour", "How its cells are drawn.", Syntax::Color, Unset{"automatic"}},
    };
}

template <>
Fields fieldsOf<StepCosts>() {
    return {
        {"x", &StepCosts::x, "East, west", "The base cost of a step along a row.", costRange},
        {"y", &StepCosts::y, "North, south", "The base cost of a step along a column.", costRange},
        {"diagonal", &StepCosts::diagonal, "Diagonal", "The base cost of a diagonal step.", costRange},
    };
}

template <>
Fields fieldsOf<Route>() {
    return {
        {"from", &Route::from, "Start", "The cell where the route begins.", needed},
        {"to", &Route::to, "Goal", "The cell where the route ends.", needed},
        {"size", &Route::size, "Walker size", "The walker covers this many cells each way.", Unit::Cells,
         between(1, limits::gridSide)},
    };
}

template <>
Fields fieldsOf<Baking>() {
    return {{"character", &Baking::character, "For", "Whose body the walls leave room for.", Refers::Character}};
}

template <>
Fields fieldsOf<Grid>() {
    return {
        {"rows", &Grid::rows, "Rows", "One character for each cell.", needed, MaxItems{limits::gridSide}, elsewhere},
        {"legend", &Grid::legend, "Terrain", "What each character of the rows stands for.", elsewhere},
        {"diagonals", &Grid::diagonals, "Diagonal steps",
         "When a diagonal step is allowed, by the two cells beside it."},
        {"heuristic", &Grid::heuristic, "Heuristic",
         "How the search estimates the rest of the way. Tight never overestimates."},
        {"weight", &Grid::weight, "Weight",
         "Multiplies the estimate. Above 1 the search is quicker, and may miss the best path.", Unit::Times,
         between(0, 1e6)},
        {"cell_size", &Grid::cellSize, "Cell size", "A cell's length east and south. It changes no cost.", Unit::Metres,
         extent},
        {"origin", &Grid::origin, "Origin", "Where the north-west corner lies in a scene.", Unit::Metres, coordinates,
         rare},
        {"picture", &Grid::picture, "Picture", "A picture file to paint over, relative to the document.", rare},
        {"picture_opacity", &Grid::pictureOpacity, "Picture opacity", "How strongly the picture shows.", share, rare,
         InactiveWhen<Grid>{"there is no picture", [](const Grid& grid) { return grid.picture.empty(); }}},
        {"costs", &Grid::costs, "Step costs", "What a step costs before terrain."},
        {"prefer", &Grid::prefer, "On a tie, prefer",
         "Directions that win ties. Those left out follow as E, W, N, S, NE, NW, SE, SW."},
        {"routes", &Grid::routes, "Routes", "Named searches.", elsewhere},
        {"baked", &Grid::baked, "Baked",
         "Its walls follow the objects of the first scene that walks on it. Painting a wall ends that.", rare},
    };
}

} // namespace sightline::schema
