// How the user's files come and go. The rest of the window deals in names and bytes.
#pragma once

#include "platform/dialogs.h"

namespace arcwise {

struct PickedFile {
    QString name;
    /// Where it can be saved again.
    QString path;
    Expected<QByteArray> bytes;
};

using WithPath = std::function<void(const QString& path)>;
using WithFile = std::function<void(const PickedFile&)>;

PickedFile fileAt(const QString& path, int megabyteLimit);
/// Like the others, it starts in the folder used last, and does not call back if cancelled.
void pickFile(QWidget* parent, const QString& title, const QString& filter, int megabyteLimit, const WithFile& picked);

/// For a file that is too large to be read whole.
void pickPath(QWidget* parent, const QString& title, const QString& filter, const WithPath& picked);

/// Calls `each` for every file in a folder, at any depth and in order of name, and then `done`. Files are read one at a
/// time, `name` is the path from the folder, and hidden files are skipped. It refuses more than `most`. `done` is not
/// called after a refusal or if the user cancels. On a tablet or a phone, the user selects several files instead.
void pickFolder(QWidget* parent, const QString& title, int megabyteLimit, int most, const WithFile& each,
                const Then& done);

Problem tooManyFiles(int most);
/// A file that lies beside the page, on its server. The desktop program refuses, since it never uses the network.
void fetchBeside(const QString& name, int megabyteLimit, const WithFile& fetched);

/// What the program keeps for itself between runs, under a name of its own choosing. In a browser, a file under
/// "homework/" is also passed to the other open tabs.
Failure keepFile(const QString& name, const QByteArray& bytes);
QString keptPath(const QString& name);
/// None if nothing was kept.
std::optional<Expected<QByteArray>> keptFile(const QString& name, int megabyteLimit);

struct SaveRequest {
    QString title;
    /// The name to suggest, with no extension.
    QString name;
    /// A name that ends in none of these gets the first.
    QStringList extensions;
    /// May refuse a path before anything is written. Optional.
    std::function<Failure(const QString& path)> check = {};
};

using Encoder = std::function<Expected<QByteArray>(const QString& extension, const Progress&)>;

/// With its extension, and nothing that a file's name cannot hold.
QString suggestedName(const SaveRequest& request);
QString savedNotice(const QString& path);
/// `chosen` must write the file before it returns, or ask for another path and write both.
void askSavePath(QWidget* parent, const SaveRequest& request, const WithPath& chosen);
/// For `chosen` to call once it has written: `saved` runs when the file has reached the user. A page inside a frame
/// cannot tell whether its download was blocked, so there the user is asked.
void afterSaving(const Then& saved);
/// Asks for a name, encodes under a progress bar, writes, and shows any failure.
void saveBytes(QWidget* parent, const SaveRequest& request, const Encoder& encode, const WithPath& saved = {});

} // namespace arcwise
