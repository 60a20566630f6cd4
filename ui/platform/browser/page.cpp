#include "platform/browser/page.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonDocument>

#include <cstdlib>

// Each message is a JSON array. The page's side of these two functions is in resources/web/bridge.js.
extern "C" char* arcwiseCallPage(const char* message);
extern "C" [[gnu::used]] const char* arcwiseCallProgram(const char* message);

namespace {

QHash<QString, arcwise::PageListener>& pageListeners() {
    static QHash<QString, arcwise::PageListener> listeners;
    return listeners;
}

} // namespace

const char* arcwiseCallProgram(const char* message) {
    static QByteArray reply;
    const QJsonArray call = QJsonDocument::fromJson(message).array();
    const arcwise::PageListener listener = pageListeners().value(call.at(0).toString());
    reply =
        QJsonDocument(QJsonArray{listener ? listener(call.at(1)) : QJsonValue(), true}).toJson(QJsonDocument::Compact);
    return reply.constData();
}

namespace arcwise {

QJsonValue askPage(const QString& service, const QJsonArray& arguments) {
    const std::unique_ptr<char, decltype(&std::free)> reply(
        arcwiseCallPage(QJsonDocument(QJsonArray{service, arguments}).toJson(QJsonDocument::Compact).constData()),
        &std::free);
    return QJsonDocument::fromJson(reply.get()).array().at(0);
}

void awaitPage(const QString& service, const QJsonArray& arguments,
               const std::function<void(const QJsonValue&)>& then) {
    static int asked = 0;
    const QString eventName = QString("answer %1").arg(++asked);
    listenToPage(eventName, [eventName, then](const QJsonValue& answer) {
        pageListeners().remove(eventName);
        QMetaObject::invokeMethod(qApp, [then, answer] { then(answer); }, Qt::QueuedConnection);
        return QJsonValue();
    });
    askPage("later", {eventName, service, arguments});
}

void listenToPage(const QString& eventName, const PageListener& listener) {
    pageListeners()[eventName] = listener;
}

} // namespace arcwise
