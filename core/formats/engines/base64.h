#pragma once

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <string>

namespace sightline {

/// It adds no padding, which the corners of whole triangles never need.
inline std::string base64Of(const std::string& bytes) {
    namespace steps = boost::archive::iterators;
    using Encoder = steps::base64_from_binary<steps::transform_width<std::string::const_iterator, 6, 8>>;
    return {Encoder{bytes.begin()}, Encoder{bytes.end()}};
}

} // namespace sightline
