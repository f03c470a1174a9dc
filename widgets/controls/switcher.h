#pragma once

#include <QWidget>

namespace ratcade {

/// Shows one of its pages at a time. Unlike QStackedWidget it is only as large as that page needs, and it hands the
/// keyboard focus on to the page.
class Switcher : public QWidget
{
    Q_OBJECT

public:
    /// Takes ownership of \a pages and shows the first.
    explicit Switcher(std::initializer_list<QWidget *> pages = {});

    /// Takes ownership of a \a page that it does not have yet.
    void switchTo(QWidget *page);

signals:
    void switched(QWidget *page);

private:
    QWidget *m_current = nullptr;
};

} // namespace ratcade
