// What the program runs in: a desktop, or a browser's page. Each has its own folder here.
#pragma once

#include <QJsonObject>
#include <QObject>

#include <functional>

class QWidget;

namespace arcwise {

/// What happens round the program.
class Host : public QObject {
    Q_OBJECT

signals:
    /// The program may be ended at any moment with no further word, as a page is. Work must be kept now.
    void leaving();
    /// From a drop on the page, or from the Finder. It can be read only during the call.
    void fileArrived(const QString& path);
    void linkArrived(const QString& link);
    /// The user has left it by a way that the program does not see.
    void fullScreenEnded();
    void fontsChanged();
    void troubled(const QString& message);
};

inline Host& host() {
    static Host only;
    return only;
}

/// There a path means nothing to the user, files are saved as downloads, and there is no quitting.
bool inBrowser();
bool isWorkedByFinger();
/// The page's own address, or else empty.
QString ownAddress();

void showMainWindow(QWidget& window);
/// What a window's own state cannot do: hiding the browser round it.
void hideSurroundings(bool hidden);
/// Runs the program, and then calls `end`. A browser runs it after this has returned, and never ends it.
int runEvents(const std::function<void()>& end);

/// A page keeps its files in memory. This stores the changed ones now, and passes them to the other tabs.
void flushKeptFiles();
/// Brings in the recovery copies of the tabs that have closed since this one opened.
void readAbandonedWork(const std::function<void()>& then);

/// Comes back from `reloadNote` if this very tab is loaded again.
void noteForReload(const QJsonObject& note);
QJsonObject reloadNote();

} // namespace arcwise
