#pragma once

#include <string>
#include <utility>
#include <variant>

namespace sightline {

/// What went wrong with someone's input, in words that they can act on.
struct Error {
    std::string file;
    std::string place;
    std::string cause;

    /// "file: place: cause", without the parts that are empty.
    [[nodiscard]] std::string message() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }
    [[nodiscard]] Error in(std::string fileName) const { return {std::move(fileName), place, cause}; }
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    const T& operator*() const& { return std::get<T>(m_outcome); }
    T& operator*() & { return std::get<T>(m_outcome); }
    T operator*() && { return std::get<T>(std::move(m_outcome)); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

using Status = Result<std::monostate>;
inline constexpr std::monostate success;

} // namespace sightline
