// Reading JSON, with error messages that give the path of the faulty value.
#pragma once

#include "base/quantity.h"
#include "model/parameter.h"

#include <QJsonValue>

namespace arcwise {

/// A position in a JSON document. The first error is recorded with its path, and reading continues with harmless
/// values, so that a reader need not check after each field.
class JsonCursor {
public:
    JsonCursor(QJsonValue value, Failure& failure, QString path = {})
        : m_value(std::move(value)), m_failure(&failure), m_path(std::move(path)) {}

    /// False for a key that is absent or null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    JsonCursor operator[](const QString& key) const;
    /// The keys of an object, each of which must be among `allowed`.
    QStringList keys(const QStringList& allowed) const;
    /// The keys of an object, unchecked.
    QStringList anyKeys() const;
    std::vector<JsonCursor> items(int most) const;
    QString text() const;
    /// Decodes Base64 text.
    QByteArray bytes(int megabyteLimit) const;
    bool flag() const;
    double number(Interval allowed = {-1e15, 1e15}) const;
    double value(const Parameter& parameter) const;
    /// The index of this text in `allowed`.
    int choice(const QStringList& allowed) const;
    QString name(const QStringList& allowed) const { return allowed.value(choice(allowed)); }
    QStringList names(const QStringList& allowed) const;
    void fail(const QString& cause) const;

private:
    QJsonValue m_value;
    Failure* m_failure;
    QString m_path;
};

/// Names the line and column of a syntax error.
Expected<QJsonValue> parseJson(const QString& text);

} // namespace arcwise
