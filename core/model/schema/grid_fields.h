#pragma once

#include "core/model/grid.h"
#include "core/model/schema/field.h"

namespace sightline::schema {

inline constexpr Range costRange = positiveUpTo(1e9);
inline constexpr InactiveWhen<Terrain> whenBlocked{"blocked is true",
                                                   [](const Terrain& terrain) { return terrain.blocked; }};

template <>
inline constexpr std::tuple fieldsOf<Terrain>{
    Field{"name", &Terrain::name, "Name", "What the palette calls this terrain."},
    Field{"cost", &Terrain::cost, "Cost", "Multiplies the cost of a step into the cell.", Unit::Times, costRange,
          whenBlocked},
    Field{"blocked", &Terrain::blocked, "Blocked", "Nothing can enter the cell."},
    Field{"color", &Terrain::color, "Colour", "How its cells are drawn.", Syntax::Color, Unset{"automatic"}},
};

template <>
inline constexpr std::tuple fieldsOf<StepCosts>{
    Field{"x", &StepCosts::x, "East, west", "The base cost of a step along a row.", costRange},
    Field{"y", &StepCosts::y, "North, south", "The base cost of a step along a column.", costRange},
    Field{"diagonal", &StepCosts::diagonal, "Diagonal", "The base cost of a diagonal step.", costRange},
};

template <>
inline constexpr std::tuple fieldsOf<Route>{
    Field{"from", &Route::from, "Start", "The cell where the route begins.", needed},
    Field{"to", &Route::to, "Goal", "The cell where the route ends.", needed},
    Field{"size", &Route::size, "Walker size", "The walker covers this many cells each way.", Unit::Cells,
          between(1, limits::gridSide)},
};

template <>
inline constexpr std::tuple fieldsOf<Grid>{
    Field{"rows", &Grid::rows, "Rows", "One character for each cell.", needed, MostItems{limits::gridSide}, elsewhere},
    Field{"legend", &Grid::legend, "Terrain", "What each character of the rows stands for.", elsewhere},
    Field{"diagonals", &Grid::diagonals, "Diagonal steps",
          "When a diagonal step is allowed, by the two cells beside it."},
    Field{"heuristic", &Grid::heuristic, "Heuristic",
          "How the search estimates the rest of the way. Tight never overestimates."},
    Field{"weight", &Grid::weight, "Weight",
          "Multiplies the estimate. Above 1 the search is quicker, and may miss the best path.", Unit::Times,
          between(0, 1e6)},
    Field{"cell_size", &Grid::cellSize, "Cell size", "A cell's length east and south. It changes no cost.",
          Unit::Metres, extent},
    Field{"origin", &Grid::origin, "Origin", "Where the north-west corner lies in a scene.", Unit::Metres, coordinates,
          rare},
    Field{"picture", &Grid::picture, "Picture", "A picture file to paint over, relative to the document.", rare},
    Field{"picture_opacity", &Grid::pictureOpacity, "Picture opacity", "How strongly the picture shows.", share, rare,
          InactiveWhen<Grid>{"there is no picture", [](const Grid& grid) { return grid.picture.empty(); }}},
    Field{"costs", &Grid::costs, "Step costs", "What a step costs before terrain."},
    Field{"prefer", &Grid::prefer, "On a tie, prefer",
          "Directions that win ties. Those left out follow as E, W, N, S, NE, NW, SE, SW."},
    Field{"routes", &Grid::routes, "Routes", "Named searches.", elsewhere},
};

} // namespace sightline::schema
