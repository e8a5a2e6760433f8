from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    zone = models.CharField("time zone", max_length=64, blank=True)
