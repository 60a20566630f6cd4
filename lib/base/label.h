// Text that is translated each time it is read, so that it follows a change of language.
#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace arcwise {

class Label {
public:
    Label() = default;
    /// Text that needs no translation, such as a symbol or the user's own words.
    Label(QString text) : m_text(std::move(text)) {}
    Label(const char* text) : m_text(text) {}
    /// `translate` is called each time that the label is read.
    static Label deferred(std::function<QString()> translate) {
        Label label;
        label.m_translate = std::make_shared<const std::function<QString()>>(std::move(translate));
        return label;
    }

    QString text() const { return m_translate ? (*m_translate)() : m_text; }
    operator QString() const { return text(); }
    bool isEmpty() const { return !m_translate && m_text.isEmpty(); }
    /// As `QString::arg`.
    template <typename... Arguments>
    Label arg(const Arguments&... arguments) const {
        return deferred([pattern = *this, arguments...] { return pattern.text().arg(QString(arguments)...); });
    }

private:
    QString m_text;
    std::shared_ptr<const std::function<QString()>> m_translate;
};

} // namespace arcwise
