#include "homework/name_page.h"

#include "base/tr.h"
#include "lesson/homework/assignment.h"
#include "platform/spoken.h"
#include "views/controls/widgets.h"

#include <QGuiApplication>
#include <QPushButton>

namespace arcwise {
namespace {

QString progressOf(const HandIn& work) {
    const QString checked = WindowTr::tr("Questions checked: %1 of %2.")
                                .arg(std::ranges::count(work.attempts, true, &Attempt::checked))
                                .arg(work.attempts.size());
    if (!work.started.isValid())
        return checked;
    const QString date = QLocale().toString(work.started.toLocalTime(), QLocale::ShortFormat);
    return WindowTr::tr("Started on %1.").arg(date) + u' ' + checked;
}

} // namespace

NamePage::NamePage(const Lesson& copy, const Workspace& workspace)
    : m_copy(copy), m_workspace(workspace), m_mistake(plainLabel({}, QPalette::BrightText)) {
    QLabel* title = plainLabel(copy.title.isEmpty() ? WindowTr::tr("Homework") : copy.title.left(120));
    title->setFont(workspace.look().font(24, QFont::DemiBold));
    m_name->setObjectName("name");
    m_name->setPlaceholderText(WindowTr::tr("Your full name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_name->setProperty("autocomplete", "name");
    m_name->setMaxLength(kMostNameLength);
    m_mistake->setObjectName("name_mistake");
    auto* start = new QPushButton(WindowTr::tr("Start"));
    start->setObjectName("start");
    QVBoxLayout* entry = column(m_entry, {}, 12);
    entry->addWidget(plainLabel(
        WindowTr::tr("Each student gets different numbers. Type the same name again to continue where you stopped.")));
    entry->addLayout(row({m_name, start}, 8));
    m_offers->setSpacing(8);

    auto* card = new QWidget;
    card->setMaximumWidth(qRound(workspace.look().px(440)));
    QVBoxLayout* layout = column(card, {}, 12);
    layout->addStretch();
    layout->addWidget(title);
    layout->addWidget(m_entry);
    layout->addLayout(m_offers);
    layout->addWidget(m_mistake);
    layout->addWidget(plainLabel(WindowTr::tr("This is practice, not a secure exam. There is no account, and your work "
                                              "stays on this computer until you hand it in."),
                                 QPalette::PlaceholderText));
    layout->addStretch();
    QBoxLayout* centred = row({nullptr, card, nullptr});
    centred->setStretch(1, 1);
    centred->setContentsMargins(14, 0, 14, 0);
    setLayout(centred);
    connect(m_name, &QLineEdit::returnPressed, this, &NamePage::start);
    connect(start, &QPushButton::clicked, this, &NamePage::start);
}

void NamePage::start() {
    // An on-screen keyboard may still be composing the name, which the field does not hold until then.
    QGuiApplication::inputMethod()->commit();
    if (tidiedName(m_name->text()).isEmpty()) {
        m_mistake->setText(WindowTr::tr("Type your name first."));
        m_name->setFocus();
        announce(*this, m_mistake->text());
        return;
    }
    takeName(m_name->text());
}

void NamePage::askForName() {
    removeAll(*m_offers);
    m_mistake->clear();
    m_name->clear();
    m_entry->show();
    m_name->setFocus();
}

void NamePage::takeName(const QString& name) {
    const FoundWork found = keptWorkFor(m_copy, name);
    const auto startAfresh = [this, name] { emit chosen(newWorkFor(m_copy, name, m_workspace.document.format())); };
    if (found.sound.empty() && !found.failure)
        return startAfresh();
    const auto addButton = [this](const QString& id, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(menuText(text));
        button->setObjectName(id);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, action);
        m_offers->addWidget(button);
        return button;
    };
    removeAll(*m_offers);
    m_mistake->setText(found.failure ? found.failure->message : QString());
    QList<QPushButton*> buttons;
    for (const KeptWork& kept : found.sound) {
        buttons << addButton(QString("continue%1").arg(buttons.size()),
                             WindowTr::tr("Continue as %1").arg(kept.work.name), [this, kept] { emit chosen(kept); });
        buttons.last()->setAccessibleDescription(progressOf(kept.work));
        m_offers->addWidget(plainLabel(progressOf(kept.work), QPalette::PlaceholderText));
    }
    buttons << addButton("start_afresh", WindowTr::tr("I have the same name: start my own work"), startAfresh);
    addButton("someone_else", WindowTr::tr("I am someone else"), [this] { askForName(); });
    buttons[0]->show();
    buttons[0]->setFocus();
    m_entry->hide();
}

} // namespace arcwise
