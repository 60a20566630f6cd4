#include "shell/narration.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/filter/description.h"
#include "platform/spoken.h"
#include "views/panels/results_view.h"

namespace arcwise {
namespace {

QString spokenQuestion(const SlideWords& words, int slide) {
    QStringList sentences{Tr::tr("Slide %1: %2").arg(slide + 1).arg(speechOf(words.title)), speechOf(words.question)};
    for (const ShownPart& part : words.hasWordedParts ? words.parts : std::vector<ShownPart>{})
        sentences << part.letter + speechOf(part.words);
    for (qsizetype i = 0; i < std::ssize(words.choices); ++i)
        sentences << WindowTr::tr("%1: %2").arg(optionLetter(i), speechOf(words.choices[i].words));
    return sentences.join(u'\n');
}

QStringList spokenWorking(const ViewModel& viewModel) {
    QStringList lines;
    int number = 0;
    for (const Step& step : viewModel.working.steps)
        lines << spokenLines(step, ++number, viewModel.format, viewModel.moment(viewModel.playback.duration));
    return lines;
}

/// The content of an item that has just been revealed. The working is read line by line instead.
QString spokenItem(const Choice& item, const Workspace& workspace) {
    const ViewModel& viewModel = workspace.viewModel();
    const RevealItem revealed = RevealItem::fromKey(item.id).value_or(RevealItem{RevealItem::Kind::Feature});
    const auto chart = std::ranges::find(viewModel.charts, revealed.id, &Chart::id);
    using enum RevealItem::Kind;
    const QString text = revealed.kind == Path      ? describeMotion(viewModel)
                         : revealed.kind == Results ? spokenResults(shownResults(workspace, false), viewModel.format)
                         : revealed.kind == Chart && chart != viewModel.charts.end() ? describeChart(*chart, viewModel)
                         : revealed.kind == Derivation                               ? QString()
                                                                                     : item.label.text();
    return speechOf({{.words = text}});
}

class Narrator : public QObject {
public:
    Narrator(Workspace& workspace, QWidget& window) : QObject(&window), m_workspace(workspace), m_window(window) {
        connect(&workspace.document, &Document::slideSwitched, this, [this] { m_isNewSlide = true; });
        connect(&workspace, &Workspace::changed, this, &Narrator::follow);
    }

private:
    void follow() {
        const Document& document = m_workspace.document;
        const ViewModel& viewModel = document.viewModel();
        const QStringList wasHidden = std::exchange(m_hidden, viewModel.reveals.hidden);
        const bool isNewSlide = std::exchange(m_isNewSlide, false);
        if (std::exchange(m_revealed, document.revealed()) == m_revealed && !isNewSlide)
            return;
        const QStringList working = viewModel.reveals.steps > 0 ? spokenWorking(viewModel) : QStringList();
        const qsizetype linesBefore = std::exchange(m_lines, working.size());
        if (isNewSlide) {
            if (document.lesson().slides.size() > 1 || !viewModel.question().isEmpty())
                announce(m_window, spokenQuestion(viewModel.words, document.index()));
            return;
        }
        QStringList sentences = working.mid(linesBefore);
        for (const Choice& item : hideableItems(document.slide())) {
            const bool hasFewerLines =
                item.id == RevealItem{RevealItem::Kind::Derivation}.key() && m_lines < linesBefore;
            if (wasHidden.contains(item.id) && !m_hidden.contains(item.id))
                sentences << spokenItem(item, m_workspace);
            else if (hasFewerLines || (!wasHidden.contains(item.id) && m_hidden.contains(item.id)))
                sentences << WindowTr::tr("Hidden again: %1").arg(item.label.text());
        }
        sentences << speechOf(viewModel.words.answer);
        sentences.removeAll({});
        announce(m_window, sentences.join(u'\n'));
    }

    Workspace& m_workspace;
    QWidget& m_window;
    bool m_isNewSlide = false;
    /// As they were before the change.
    Revealed m_revealed;
    QStringList m_hidden;
    qsizetype m_lines = 0;
};

} // namespace

void narrateLesson(Workspace& workspace, QWidget& window) {
    new Narrator(workspace, window);
}

} // namespace arcwise
