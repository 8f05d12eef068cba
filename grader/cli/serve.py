import contextlib
import tempfile
from pathlib import Path

import click

from . import options, site_options


@click.command("serve")
@site_options.data
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--url", help="The public address, behind a proxy: https://grader.example.edu")
@click.option(
    "--proxy",
    default="127.0.0.1",
    show_default=True,
    help="With --url, the proxy whose X-Forwarded-For is believed.",
)
@click.option("--title", default="Grader", help="The course's name, shown on every page.")
@click.option("--jobs", type=click.IntRange(1), help="Graders at once. By default, cores plus 1.")
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--demo", is_flag=True, help="Add a made-up class. Without --data, nothing is kept.")
@click.option("--invite", metavar="ID", help="Print a link that resets this password, and exit.")
@options.course
def command(
    data: Path | None,
    port: int,
    host: str,
    url: str | None,
    proxy: str,
    title: str,
    jobs: int | None,
    scheduler: str | None,
    demo: bool,
    invite: str | None,
    root: Path | None,
) -> None:
    """Run the site, where students submit and staff run the course."""
    settings = {"course": options.open_course(root).root, "host": host, "url": url, "title": title}
    with contextlib.ExitStack() as stack:
        if demo and data is None:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="grader-demo-")))
            settings["database_url"] = None
        site_options.configure(data, **settings)
        from grader.web import serving

        if invite:
            click.echo(serving.invitation_for(invite, port))
            return
        serving.serve(
            click.echo, port=port, proxy=proxy, jobs=jobs, scheduler=scheduler, with_demo=demo
        )
