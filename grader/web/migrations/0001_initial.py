import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def _id() -> "tuple[str, models.Field[int, int]]":
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Assignment",
            fields=[
                _id(),
                ("title", models.CharField(max_length=200)),
                ("instructions", models.TextField(blank=True)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("opens", models.DateTimeField()),
                ("due", models.DateTimeField()),
                ("late_until", models.DateTimeField(blank=True, null=True)),
                ("late_percent", models.FloatField(default=0)),
                ("late_percent_per_day", models.FloatField(default=0)),
                ("grace_minutes", models.PositiveIntegerField(default=0)),
                ("attempts", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "counts",
                    models.CharField(
                        choices=[("best", "Best"), ("latest", "Latest")],
                        default="best",
                        max_length=20,
                    ),
                ),
                (
                    "feedback",
                    models.CharField(
                        choices=[
                            ("at_once", "As soon as the work is graded"),
                            ("when_closed", "Once the student can no longer submit"),
                            ("withheld", "Not until an instructor changes this"),
                        ],
                        default="at_once",
                        max_length=20,
                    ),
                ),
                ("early_score", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ("due", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Grading",
            fields=[
                _id(),
                ("public", models.BooleanField()),
                ("pending", models.BooleanField(default=True)),
                ("ticket", models.PositiveIntegerField(default=0)),
                ("reason", models.TextField(blank=True)),
                ("score", models.FloatField(null=True)),
                ("max_score", models.FloatField(null=True)),
                ("error", models.TextField(blank=True)),
                ("version", models.CharField(blank=True, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="RosterFile",
            fields=[
                _id(),
                ("filename", models.CharField(max_length=255)),
                ("lms", models.CharField(blank=True, max_length=20)),
                ("uploaded", models.DateTimeField(default=django.utils.timezone.now)),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                _id(),
                ("number", models.PositiveIntegerField(null=True)),
                ("arrived", models.DateTimeField()),
                ("nonce", models.CharField(blank=True, max_length=64)),
                ("copied", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Person",
            fields=[
                _id(),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("login", models.CharField(max_length=200, unique=True, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=200)),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="e-mail")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("student", "Student"),
                            ("ta", "TA"),
                            ("instructor", "Instructor"),
                        ],
                        default="student",
                        max_length=20,
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="enrolled")),
            ],
            options={
                "ordering": ("name", "login"),
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.text.Lower("login"),
                        name="one_login",
                        violation_error_message="That ID is taken.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                _id(),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("exercise", models.CharField(blank=True, max_length=200)),
                ("what", models.TextField()),
                ("before", models.TextField(blank=True)),
                ("after", models.TextField(blank=True)),
                ("reason", models.TextField(blank=True)),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=models.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(null=True, on_delete=models.SET_NULL, to="web.assignment"),
                ),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=models.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-pk",),
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "grading",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="web.grading",
                    ),
                ),
                ("policy", models.TextField()),
                ("json", models.TextField()),
                ("packed_html", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="grading",
            name="asked_by",
            field=models.ForeignKey(
                null=True, on_delete=models.PROTECT, to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                _id(),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires", models.DateTimeField()),
                (
                    "person",
                    models.ForeignKey(
                        null=True, on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                _id(),
                ("name", models.CharField(max_length=200)),
                ("position", models.PositiveIntegerField(default=0)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="items", to="web.assignment"
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Instance",
            fields=[
                _id(),
                ("data", models.TextField()),
                (
                    "student",
                    models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL),
                ),
                ("item", models.ForeignKey(on_delete=models.CASCADE, to="web.item")),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                _id(),
                ("saved", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                (
                    "student",
                    models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL),
                ),
                ("item", models.ForeignKey(on_delete=models.CASCADE, to="web.item")),
            ],
        ),
        migrations.CreateModel(
            name="Override",
            fields=[
                _id(),
                ("score", models.FloatField(null=True)),
                ("reason", models.TextField()),
                ("item", models.ForeignKey(on_delete=models.PROTECT, to="web.item")),
                (
                    "student",
                    models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Work",
            fields=[
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="web.submission",
                    ),
                ),
                ("filename", models.CharField(max_length=255)),
                ("size", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="submission",
            name="item",
            field=models.ForeignKey(on_delete=models.PROTECT, to="web.item"),
        ),
        migrations.AddField(
            model_name="submission",
            name="student",
            field=models.ForeignKey(on_delete=models.PROTECT, to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name="grading",
            name="submission",
            field=models.ForeignKey(
                on_delete=models.CASCADE, related_name="gradings", to="web.submission"
            ),
        ),
        migrations.CreateModel(
            name="Comment",
            fields=[
                _id(),
                ("written", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                (
                    "author",
                    models.ForeignKey(on_delete=models.PROTECT, to=settings.AUTH_USER_MODEL),
                ),
                (
                    "submission",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="comments", to="web.submission"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Extension",
            fields=[
                _id(),
                ("due", models.DateTimeField(null=True)),
                ("extra_attempts", models.PositiveIntegerField(default=0)),
                ("assignment", models.ForeignKey(on_delete=models.CASCADE, to="web.assignment")),
                (
                    "student",
                    models.ForeignKey(on_delete=models.CASCADE, to=settings.AUTH_USER_MODEL),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "student"), name="one_extension")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.UniqueConstraint(fields=("assignment", "name"), name="one_item"),
        ),
        migrations.AddConstraint(
            model_name="instance",
            constraint=models.UniqueConstraint(fields=("student", "item"), name="one_instance"),
        ),
        migrations.AddConstraint(
            model_name="draft",
            constraint=models.UniqueConstraint(fields=("student", "item"), name="one_draft"),
        ),
        migrations.AddConstraint(
            model_name="override",
            constraint=models.UniqueConstraint(fields=("item", "student"), name="one_override"),
        ),
        migrations.AddConstraint(
            model_name="submission",
            constraint=models.UniqueConstraint(
                fields=("student", "item", "number"), name="one_attempt"
            ),
        ),
        migrations.AddIndex(
            model_name="grading",
            index=models.Index(
                condition=models.Q(("pending", True)), fields=["asked_by", "id"], name="queue"
            ),
        ),
        migrations.AddConstraint(
            model_name="grading",
            constraint=models.UniqueConstraint(fields=("submission", "public"), name="one_grading"),
        ),
    ]
