from django.urls import path

from .views import (
    account,
    assignments,
    errors,
    exports,
    gradebook,
    overview,
    people,
    questions,
    rulings,
    submissions,
    workspace,
)

urlpatterns = [
    path("", account.sign_in, name="sign_in"),
    path("sign-out", account.sign_out, name="sign_out"),
    path("join/<slug:token>", account.join, name="join"),
    path("password", account.password, name="password"),
    path("health", overview.health, name="health"),
    path("assignments", overview.home, name="home"),
    path("assignments/new", assignments.edit, name="new_assignment"),
    path("assignments/<int:assignment>", overview.assignment, name="assignment"),
    path("assignments/<int:assignment>/handout.zip", overview.handout, name="handout"),
    path("assignments/<int:assignment>/edit", assignments.edit, name="edit_assignment"),
    path("assignments/<int:assignment>/delete", assignments.delete, name="delete_assignment"),
    path("assignments/<int:assignment>/gradebook", gradebook.gradebook, name="gradebook"),
    path("assignments/<int:assignment>/class", gradebook.class_page, name="class"),
    path("assignments/<int:assignment>/class/page", gradebook.class_frame, name="class_frame"),
    path("assignments/<int:assignment>/regrade", rulings.regrade, name="regrade"),
    path("assignments/<int:assignment>/export", exports.export, name="export"),
    path("assignments/<int:assignment>/grades.csv", exports.grades, name="grades"),
    path("assignments/<int:assignment>/work.zip", exports.work, name="work"),
    path("assignments/<int:assignment>/students/<int:person>", rulings.student, name="student"),
    path("items/<int:item>", workspace.workspace, name="item"),
    path("items/<int:item>/draft", workspace.draft, name="draft"),
    path("items/<int:item>/submit", workspace.submit, name="submit"),
    path("items/<int:item>/practice", questions.practice, name="practice"),
    path("submissions/<int:submission>", submissions.page, name="submission"),
    path("submissions/<int:submission>/result", submissions.result, name="result"),
    path("submissions/<int:submission>/report", submissions.report, name="report"),
    path("submissions/<int:submission>/file", submissions.file, name="file"),
    path("submissions/<int:submission>/comment", submissions.comment, name="comment"),
    path("log", gradebook.log, name="log"),
    path("people", people.people, name="people"),
    path("people/roster", people.roster, name="roster"),
    path("people/invitations", people.invitations, name="invitations"),
    path("people/new", people.edit, name="new_person"),
    path("people/<int:person>", people.edit, name="person"),
    path("people/<int:person>/link", people.link, name="link"),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.failure
