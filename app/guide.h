#pragma once

#include "widgets/pet/hint_targets.h"

#include <QObject>

#include <optional>

class QTabBar;

namespace ratcade {

namespace pet {
class PetPage;
}
class Arcade;
class Bubble;

/// Leads a first-time player from adoption to a first toy and a first arcade prize, with one hint at a time that
/// points at what to click. It keeps no state: the achievements tell how far the player has come.
class Guide : public QObject
{
    Q_OBJECT

public:
    /// Its hints float over \a content, which holds \a tabs, the pages and the \a notice, which no hint covers.
    Guide(Arcade &arcade, QWidget &content, QTabBar &tabs, QWidget &notice);

    /// It gives no hint until it has this \a page, and the page has something to point at.
    void follow(const pet::PetPage &page);
    void setEnabled(bool isEnabled);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showHintSoon();
    void setTargets(const std::optional<pet::HintTargets> &targets);
    void showHint();

    Arcade &m_arcade;
    QWidget &m_content;
    QTabBar &m_tabs;
    const QWidget &m_notice;
    std::optional<pet::HintTargets> m_targets;
    Bubble *m_bubble;
    bool m_isEnabled = true;
};

} // namespace ratcade
