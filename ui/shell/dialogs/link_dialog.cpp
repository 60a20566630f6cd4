// The dialog that shares a lesson or a homework as a link.
#include "shell/dialogs/lesson_dialogs.h"

#include "core/tr.h"
#include "lesson/homework/assignment.h"
#include "lesson/lesson_link.h"
#include "platform/host.h"
#include "render/pages/qr_code.h"
#include "views/controls/widgets.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace arcwise {

namespace {

/// Each square is a whole number of pixels, or a camera would misread the edges.
QImage enlarged(const QImage& code, int most) {
    return code.scaled(code.size() * std::max(1, most / code.width()));
}

class LinkDialog : public QDialog {
public:
    LinkDialog(Workspace& workspace, LessonFiles& files, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_files(files) {
        setWindowTitle(WindowTr::tr("Share as a link"));
        m_address->setText(inBrowser() ? ownAddress() : QSettings().value("page").toString());
        m_address->setPlaceholderText("https://school.example/arcwise/");
        m_address->setMinimumWidth(qRound(workspace.look().px(280)));
        m_what->addItems(
            {WindowTr::tr("The lesson, with its notes and answers"), WindowTr::tr("Homework, without them")});
        m_where->addItems({WindowTr::tr("In the link itself"), WindowTr::tr("In a file beside the page")});
        m_name->setText(suggestedName({{}, files.displayName(), {"arcwise"}}).remove(QRegularExpression("[#%]|^\\.+")));
        const int side = std::min({qRound(workspace.look().px(580)), parent->height() - 130, parent->width() - 44});
        m_picture->setFixedSize(side, side);
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setAccessibleName(WindowTr::tr("QR code"));
        for (const auto& [widget, id] : {std::pair<QWidget*, const char*>{m_address, "address"},
                                         {m_what, "what"},
                                         {m_where, "where"},
                                         {m_name, "file_name"},
                                         {m_picture, "code"},
                                         {m_status, "status"},
                                         {m_copy, "copy_link"}})
            widget->setObjectName(id);
        arrange();

        for (const QLineEdit* field : {m_address, m_name})
            connect(field, &QLineEdit::textEdited, this, &LinkDialog::refresh);
        for (const QComboBox* choice : {m_what, m_where})
            connect(choice, &QComboBox::currentIndexChanged, this, &LinkDialog::refresh);
        connect(m_copy, &QPushButton::clicked, this, &LinkDialog::copy);
        connect(m_saveCode, &QPushButton::clicked, this, &LinkDialog::saveCode);
        connect(m_saveFile, &QPushButton::clicked, this, &LinkDialog::saveFile);
        refresh();
        if (m_copy->isEnabled())
            m_copy->setFocus();
    }

private:
    void arrange() {
        auto* close = new QPushButton(WindowTr::tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
        m_form->setVerticalSpacing(6);
        m_form->addRow(WindowTr::tr("Where your school keeps Arcwise's page"), m_address);
        m_form->addRow(WindowTr::tr("What"), m_what);
        m_form->addRow(WindowTr::tr("Where the lesson is"), m_where);
        m_form->addRow(WindowTr::tr("The file's name"), m_name);
        m_form->addRow(m_saveFile);
        m_form->addRow(m_status);
        QVBoxLayout* side = column(nullptr, {}, 8);
        side->addLayout(m_form);
        side->addStretch();
        side->addLayout(row({m_saveCode, nullptr, close, m_copy}, 8));
        QBoxLayout* whole = row({m_picture}, 18);
        whole->insertLayout(0, side);
        whole->setContentsMargins(16, 16, 16, 16);
        setLayout(whole);
        m_copy->setDefault(true);
    }

    bool isHomework() const { return m_what->currentIndex() == 1; }
    bool isBeside() const { return m_where->currentIndex() == 1; }
    Lesson shared() const {
        return isHomework() ? pupilsCopy(m_workspace.document.lesson()) : m_workspace.document.lesson();
    }

    QString advice() const {
        QStringList sentences{
            isBeside() ? WindowTr::tr("Put the file in the page's folder on the server.")
            : m_code.isNull()
                ? WindowTr::tr("This link is too long for a QR code. A file beside the page gives a short one.")
                : WindowTr::tr("The link holds the whole lesson, and nothing is uploaded. A file beside the page gives "
                               "a coarser code, which scans from further away.")};
        if (isHomework())
            sentences << WindowTr::tr("To mark what is handed in, open this lesson again with the same numbers.");
        return sentences.join("\n\n");
    }

    void refresh() {
        m_form->setRowVisible(m_name, isBeside());
        m_form->setRowVisible(m_saveFile, isBeside());
        const Expected<QString> link =
            isBeside() ? linkToFile(m_name->text(), m_address->text()) : linkHolding(shared(), m_address->text());
        m_link = link ? *link : QString();
        m_code = link ? qrCodeOf(*link) : QImage();
        QPixmap picture = m_code.isNull()
                              ? QPixmap()
                              : QPixmap::fromImage(enlarged(m_code, qRound(m_picture->height() * devicePixelRatioF())));
        picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture->setPixmap(picture);
        m_status->setText(link ? advice() : link.problem().message);
        m_status->setForegroundRole(link || m_address->text().isEmpty() ? QPalette::PlaceholderText
                                                                        : QPalette::BrightText);
        m_copy->setEnabled(!m_link.isEmpty());
        m_saveCode->setEnabled(!m_code.isNull());
        if (link)
            QSettings().setValue("page", m_address->text());
    }

    void copy() {
        QGuiApplication::clipboard()->setText(m_link);
        emit m_workspace.reported(WindowTr::tr("The link is on the clipboard."));
        accept();
    }

    void saveCode() {
        saveBytes(this, {.title = WindowTr::tr("QR code"), .name = m_files.displayName(), .extensions = {"png"}},
                  [code = enlarged(m_code, 1200)](const QString&, const Progress&) -> Expected<QByteArray> {
                      QBuffer png;
                      if (!code.save(&png, "png"))
                          return unmet(WindowTr::tr("The picture could not be made."));
                      return png.data();
                  });
    }

    void saveFile() {
        saveBytes(
            this,
            {.title = WindowTr::tr("Save the lesson"),
             .name = QFileInfo(m_name->text()).completeBaseName(),
             .extensions = {"arcwise"},
             .check =
                 [this](const QString& path) { return isHomework() ? m_files.checkPupilsCopyPath(path) : Failure{}; }},
            [lesson = shared()](const QString&, const Progress&) { return encodeLesson(lesson); },
            [this](const QString& path) {
                m_name->setText(m_name->text().left(m_name->text().lastIndexOf(u'/') + 1) + QFileInfo(path).fileName());
                refresh();
            });
    }

    Workspace& m_workspace;
    LessonFiles& m_files;
    QString m_link;
    QImage m_code;
    QFormLayout* m_form = new QFormLayout;
    QLineEdit* m_address = new QLineEdit;
    QComboBox* m_what = new QComboBox;
    QComboBox* m_where = new QComboBox;
    QLineEdit* m_name = new QLineEdit;
    QLabel* m_picture = new QLabel;
    QLabel* m_status = plainLabel();
    QPushButton* m_saveFile = new QPushButton(WindowTr::tr("Save the file…"));
    QPushButton* m_saveCode = new QPushButton(WindowTr::tr("Save the code…"));
    QPushButton* m_copy = new QPushButton(WindowTr::tr("Copy the link"));
};

} // namespace

void shareAsLink(Workspace& workspace, LessonFiles& files, QWidget* parent) {
    showDialog(new LinkDialog(workspace, files, parent));
}

} // namespace arcwise
