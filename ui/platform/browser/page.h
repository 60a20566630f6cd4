// The conversation with the page that the program runs in.
#pragma once

#include <QJsonArray>

#include <functional>

namespace arcwise {

using PageListener = std::function<QJsonValue(const QJsonValue&)>;

/// Calls one of the page's `services`, which are in resources/web/page.js.
QJsonValue askPage(const QString& service, const QJsonArray& arguments = {});
/// The same for one that takes time. `then` is called from the event loop, with {"fault": cause} if the service failed.
void awaitPage(const QString& service, const QJsonArray& arguments, const std::function<void(const QJsonValue&)>& then);
/// The listener is called at once, from outside Qt's event loop.
void listenToPage(const QString& news, const PageListener& listener);

/// The place and words of each control and menu entry on the screen, for whatever drives the page by pointer.
QJsonArray controlsOnScreen();

} // namespace arcwise
