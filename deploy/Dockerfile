FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -r /source \
    && useradd --system --create-home narrator \
    && install --directory --owner narrator --mode 700 /data
USER narrator
ENV NARRATOR_DATA=/data PYTHONUNBUFFERED=1
WORKDIR /data
