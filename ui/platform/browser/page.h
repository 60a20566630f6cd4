// Messages between the program and the web page that hosts it.
#pragma once

#include <QJsonArray>

#include <functional>

namespace arcwise {

using PageListener = std::function<QJsonValue(const QJsonValue&)>;

/// Calls one of the page's `services`, which are in resources/web/page.js.
QJsonValue askPage(const QString& service, const QJsonArray& arguments = {});
/// Calls an asynchronous service. `then` is called from the event loop, with {"fault": cause} if the service failed.
void awaitPage(const QString& service, const QJsonArray& arguments, const std::function<void(const QJsonValue&)>& then);
/// The listener is called at once, from outside Qt's event loop.
void listenToPage(const QString& eventName, const PageListener& listener);

/// The position and text of each visible control and menu entry, for tools that drive the page by pointer.
QJsonArray controlsOnScreen();

} // namespace arcwise
