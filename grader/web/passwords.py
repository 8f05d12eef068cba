from django.contrib.auth.hashers import Argon2PasswordHasher


class Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB, so that a whole class can sign in just before a deadline."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1
