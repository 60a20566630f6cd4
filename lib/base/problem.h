// Errors as return values.
#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <variant>

namespace arcwise {

/// Why something could not be done, in words for the user.
struct Problem {
    /// The values are the command line's exit statuses.
    enum class Kind { Unmet = 1, Invalid = 2 };

    /// A question to the user that could resolve the problem.
    enum class Question { None, DecimalMark };

    Kind kind = Kind::Invalid;
    QString message;
    Question question = Question::None;
    /// For an error in typed text, the zero-based line and character. Otherwise -1.
    int line = -1;
    int place = -1;
};

inline Problem invalid(const QString& message) {
    return {Problem::Kind::Invalid, message};
}
inline Problem unmet(const QString& message) {
    return {Problem::Kind::Unmet, message};
}

/// The outcome of an action with no value: empty when it worked.
using Failure = std::optional<Problem>;

/// Receives the fraction completed, and returns false to cancel.
using Progress = std::function<bool(double)>;

template <typename T>
class [[nodiscard]] Expected {
public:
    Expected(T value) : m_content(std::move(value)) {}
    Expected(Problem problem) : m_content(std::move(problem)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Problem& problem() const { return std::get<1>(m_content); }

private:
    std::variant<T, Problem> m_content;
};

} // namespace arcwise
